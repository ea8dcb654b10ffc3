package gamefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
)

// The sizes of WTHOR's parts, in bytes.
const (
	wthorHeaderBytes     = 16
	wthorGameBytes       = 68
	wthorPlayerBytes     = 20
	wthorTournamentBytes = 26
)

type wthorHeader struct {
	Century, YearMade, Month, Day uint8
	Games                         uint32
	Names                         uint16 // in a file of players or tournaments
	Year                          uint16
	BoardSize                     uint8 // 0 means 8
}

func wthorHeaderOf(data []byte) (header wthorHeader, ok bool) {
	_, err := binary.Decode(data, binary.LittleEndian, &header)
	return header, err == nil && len(data) >= wthorHeaderBytes
}

// isWTHOR goes by the date in the header: no text or picture starts with such bytes.
func isWTHOR(src *source) bool {
	h, ok := wthorHeaderOf(src.data)
	isDate := (h.Century == 0 || h.Century == 19 || h.Century == 20) && h.YearMade < 100 && h.Month <= 12 && h.Day <= 31
	return ok && isDate && h.BoardSize <= 26 && (h.Games == 0) != (h.Names == 0)
}

func readWTHOR(src *source) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		header, _ := wthorHeaderOf(src.data)
		last := newRecord(0) // for a fault of the file as a whole
		switch size := int(header.BoardSize); {
		case header.Games == 0:
			last.failf("this is a WTHOR list of names; the games are in a .wtb file")
		case size != 0 && size != 8:
			last.failSize(size, size)
		default:
			body := src.data[wthorHeaderBytes:]
			present := min(int64(header.Games), int64(len(body)/wthorGameBytes))
			players := wthorNames(src.path, ".jou", wthorPlayerBytes)
			tournaments := wthorNames(src.path, ".trn", wthorTournamentBytes)
			for i := range int(present) {
				game := body[i*wthorGameBytes:][:wthorGameBytes]
				if !yield(readWTHORGame(game, header, players, tournaments)) || !src.goOn(i*wthorGameBytes, len(body)) {
					return
				}
			}
			if present < int64(header.Games) {
				last.failf("the file is cut short: its header promises %d games, and it holds %d", header.Games, present)
			} else if int64(len(body)/wthorGameBytes) > present {
				last.failf("the file goes on past the %d games that its header promises", header.Games)
			}
		}
		if last.fault != nil {
			yield(last)
		}
	}
}

func readWTHORGame(game []byte, header wthorHeader, players, tournaments nameList) *record {
	r := newRecord(0)
	r.Event, r.Black, r.White = tournaments.at(game[0:]), players.at(game[2:]), players.at(game[4:])
	r.Date = known(strconv.Itoa(int(header.Year)))
	if score := int(game[6]); score <= 64 {
		r.Result = fmt.Sprintf("%d-%d", score, 64-score)
	}
	moves := bytes.TrimRight(game[8:], "\x00")
	r.Moves = make([]reversi.Square, 0, len(moves))
	for _, move := range moves {
		column, row := move%10-1, move/10-1
		if column >= 8 || row >= 8 {
			r.failMovef("%d is not the number of a square", move)
			break
		}
		r.play(reversi.Empty, reversi.SquareAt(int(column), int(row)))
	}
	return r
}

// A nameList holds players or tournaments by their number.
type nameList []string

// at returns the name whose number the field holds, or nothing.
func (names nameList) at(field []byte) string {
	if id := int(binary.LittleEndian.Uint16(field)); id < len(names) {
		return names[id]
	}
	return ""
}

// wthorNames reads the list with an extension that lies beside a file of games.
// Games are of use without their names, so any failure gives an empty list.
func wthorNames(gamesPath, extension string, nameBytes int) (names nameList) {
	if gamesPath == "" {
		return nil
	}
	folder := filepath.Dir(gamesPath)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), extension) {
			continue
		}
		info, err := os.Stat(filepath.Join(folder, entry.Name()))
		if err != nil || !info.Mode().IsRegular() || info.Size() > int64(wthorHeaderBytes+nameBytes<<16) {
			continue
		}
		data, _ := inputfile.Read(context.Background(), filepath.Join(folder, entry.Name()), nil)
		if !isWTHOR(&source{data: data}) {
			continue
		}
		for field := range slices.Chunk(data[wthorHeaderBytes:], nameBytes) {
			field, _, _ = bytes.Cut(field, []byte{0})
			name, _ := charmap.ISO8859_1.NewDecoder().Bytes(field) // every byte is valid
			names = append(names, known(string(name)))
		}
		break
	}
	return names
}

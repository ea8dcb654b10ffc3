package gamefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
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

// readWTHOR reads a year of the French Othello Federation's archive. A file that
// was cut short gives the games that it still holds.
func readWTHOR(src *source) {
	header, _ := wthorHeaderOf(src.data)
	if header.Games == 0 {
		src.add(faultyRecord(errors.New("this is a WTHOR list of names; the games are in a .wtb file")))
		return
	}
	if size := int(header.BoardSize); size != 0 && size != 8 {
		src.add(faultyRecord(sizeError(size, size)))
		return
	}
	body := src.data[wthorHeaderBytes:]
	promised, present := int64(header.Games), int64(len(body)/wthorGameBytes)
	players := wthorNames(src.path, ".jou", wthorPlayerBytes)
	tournaments := wthorNames(src.path, ".trn", wthorTournamentBytes)
	for at := 0; at < int(min(promised, present))*wthorGameBytes && src.goOn(at, len(body)); at += wthorGameBytes {
		src.add(readWTHORGame(body[at:][:wthorGameBytes], header, players, tournaments))
	}
	if present < promised {
		src.add(faultyRecord(fmt.Errorf("the file is cut short: its header promises %d games, and it holds %d", promised, present)))
	} else if present > promised {
		src.add(faultyRecord(fmt.Errorf("the file goes on past the %d games that its header promises", promised)))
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
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || info.Size() > int64(wthorHeaderBytes+nameBytes<<16) {
			continue
		}
		data, _ := inputfile.Read(context.Background(), path, nil)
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

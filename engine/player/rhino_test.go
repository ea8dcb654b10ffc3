package player

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"edgewise/engine/reversi"
)

// TestMasterBeatsRhino plays 40 games against the program at $EDGEWISE_RHINO:
// gtp-rhino from GRhino. With -parallel 1 it takes some twenty minutes.
func TestMasterBeatsRhino(t *testing.T) {
	program := os.Getenv("EDGEWISE_RHINO")
	if program == "" {
		t.Skip("skipped: no gtp-rhino (set EDGEWISE_RHINO to its path)")
	}
	openings, err := Openings(t.Context(), 20, 1)
	if err != nil {
		t.Fatal(err)
	}
	margins := make([]int, 2*len(openings))
	finished := t.Run("game", func(t *testing.T) {
		for i := range margins {
			t.Run(strconv.Itoa(i+1), func(t *testing.T) {
				t.Parallel()
				ours := reversi.Black + reversi.Colour(i%2)
				game, margin, err := playGTP(t.Context(), exec.CommandContext(t.Context(), program, "-l", "4"), openings[i/2], ours)
				if err != nil {
					t.Fatalf("after %s: %v", game.Transcript(), err)
				}
				t.Logf("%+3d as %v: %s", margin, ours, game.Transcript())
				margins[i] = margin
			})
		}
	})
	if !finished {
		return
	}
	result := tally(margins)
	t.Logf("%+v", result)
	if result.Share < 0.75 {
		t.Error("the share is below 75%")
	}
}

// playGTP finishes a game against a program that speaks the Go Text Protocol, and returns our margin.
func playGTP(ctx context.Context, program *exec.Cmd, opening reversi.Game, ours reversi.Colour) (game reversi.Game, margin int, err error) {
	peer, err := startGTP(program)
	if err != nil {
		return game, 0, err
	}
	defer peer.quit()

	p := reversi.Start()
	for !p.Over() {
		var move reversi.Square
		switch {
		case len(game.Moves) < len(opening.Moves):
			move = opening.Moves[len(game.Moves)]
			_, err = peer.ask("play %v %v", p.Turn, move)
		case p.Turn == ours:
			thought, _ := Timed(time.Second).Think(ctx, p, nil)
			move = thought.Move
			_, err = peer.ask("play %v %v", p.Turn, move)
		default:
			move, err = peer.move(p.Turn)
		}
		if err == nil {
			p, err = p.Play(move)
		}
		if err != nil {
			return game, 0, err
		}
		game.Moves = append(game.Moves, move)
	}
	black, white := p.Score()
	if ours == reversi.White {
		return game, white - black, nil
	}
	return game, black - white, nil
}

type gtpPeer struct {
	program  *exec.Cmd
	commands io.Writer
	replies  *bufio.Scanner
}

func startGTP(program *exec.Cmd) (gtpPeer, error) {
	commands, inErr := program.StdinPipe()
	replies, outErr := program.StdoutPipe()
	return gtpPeer{program, commands, bufio.NewScanner(replies)}, errors.Join(inErr, outErr, program.Start())
}

func (g gtpPeer) ask(format string, args ...any) (string, error) {
	command := strings.ToLower(fmt.Sprintf(format, args...))
	if _, err := fmt.Fprintln(g.commands, command); err != nil {
		return "", err
	}
	for g.replies.Scan() {
		if reply, ok := strings.CutPrefix(g.replies.Text(), "="); ok {
			return strings.TrimSpace(reply), nil
		} else if strings.HasPrefix(reply, "?") {
			return "", fmt.Errorf("%s: %s", command, reply)
		}
	}
	return "", fmt.Errorf("%s: no reply", command)
}

func (g gtpPeer) move(colour reversi.Colour) (reversi.Square, error) {
	reply, err := g.ask("genmove %v", colour)
	if err != nil {
		return 0, err
	}
	return reversi.ParseSquare(reply)
}

func (g gtpPeer) quit() {
	_, _ = g.ask("quit")
	_ = g.program.Wait()
}

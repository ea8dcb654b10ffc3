package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

// answerOf runs a command that must print one JSON object.
func answerOf(t *testing.T, args ...string) (answer map[string]any) {
	t.Helper()
	got := run(t, "", append(args, "--json")...)
	if err := json.Unmarshal([]byte(got.stdout), &answer); err != nil || got.code != exitAnswered || strings.Count(got.stdout, "\n") != 1 {
		t.Fatalf("%q gave %+v (%v)", args, got, err)
	}
	return answer
}

// checkRefusals expects each command line to fail with a message that holds its key.
func checkRefusals(t *testing.T, lines map[string][]string) {
	t.Helper()
	for want, args := range lines {
		if got := run(t, "", args...); got.code != exitBadInput || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%q gave %+v, want %q", args, got, want)
		}
	}
}

func TestMoveScoresOnlyInDiscs(t *testing.T) {
	const winInOne = "f5f4c3c6c5d6f3c4"
	for spec, score := range map[string]any{"fitted:2": 64.0, "discs:1": 64.0, "iago:2": nil, "squares:3": nil, "stable:1": nil, "montecarlo:500": nil} {
		got := answerOf(t, "move", winInOne, "--player", spec)
		if value, present := got["score"]; got["move"] != "c7" || !present || value != score {
			t.Errorf("%s gave %v", spec, got)
		}
	}
}

func TestMoveAndEndgamePassWhenForced(t *testing.T) {
	// Black has no move, and White then wipes Black out at c1.
	blackMustPass := "OX" + strings.Repeat("-", 62) + " X"
	for _, command := range []string{"move", "endgame"} {
		if got := answerOf(t, command, blackMustPass); got["move"] != "pass" || got["score"] != -64.0 || got["side"] != "X" || got["over"] != false {
			t.Errorf("%s gave %v", command, got)
		}
		if got := answerOf(t, command, "f5f4c3c6c5d6f3c4c7"); got["move"] != "pass" || got["score"] != 64.0 || got["over"] != true {
			t.Errorf("%s of a finished game gave %v", command, got)
		}
	}
}

func TestEndgameAnswersEachPosition(t *testing.T) {
	// Black takes a1 and b1, and has 62 discs to White's 2. With the move, White must pass first.
	board := "-O" + strings.Repeat("X", 59) + "OOX"
	got := run(t, board+" X;\n"+board+" O;\n", "endgame", "-")
	lines := strings.Split(got.stdout, "\n")
	if len(lines) != 3 || !strings.HasPrefix(lines[0], "a1 +60 for Black (") || !strings.HasPrefix(lines[1], "pass -60 for White: pass a1 (") {
		t.Errorf("got %+v", got)
	}
	if answer := answerOf(t, "endgame", board+" X"); answer["nodes"].(float64) < 1 || answer["seconds"].(float64) < 0 {
		t.Errorf("got %v", answer)
	}
}

func TestMatchAddsUp(t *testing.T) {
	got := answerOf(t, "match", "iago:2", "random", "--games", "9", "--seed", "3")
	wins, draws, losses := got["wins"].(float64), got["draws"].(float64), got["losses"].(float64)
	interval := got["interval"].([]any)
	if share := (wins + draws/2) / 10; wins+draws+losses != 10 || wins < 8 || got["share"] != share ||
		interval[0].(float64) >= share || interval[1].(float64) < share {
		t.Errorf("got %v", got)
	}
}

func TestPlayersRefuseBadInput(t *testing.T) {
	checkRefusals(t, map[string][]string{
		"is not a player": {"move", "f5", "--player", "fitted"},
		"a1":              {"endgame", "f5a1"},
		"from 1 to 60":    {"match", "iago:4", "iago:0"},
		"number of games": {"match", "random", "random", "--games", "0"},
	})
}

//go:build linux

package app

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// capped begins a script that has 512 MiB.
const capped = "ulimit -d 524288; "

// TestProcess runs the program itself, for what only a process shows. It is built
// apart from the test, since the race detector does not start under a cap.
func TestProcess(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it builds the program")
	}
	folder := t.TempDir()
	build := exec.Command("go", "build", "-o", filepath.Join(folder, "edgewise"), "edgewise")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	t.Run("memory", testMemory)
	t.Run("streams", testStreams)
	t.Run("signals while waiting", testSignalsWhileWaiting)
	t.Run("signals while saving", testSignalsWhileSaving)
}

// A script is a shell's command line, running in a folder of its own.
type script struct {
	*exec.Cmd
	t      *testing.T
	output strings.Builder
}

func start(t *testing.T, line string) *script {
	s := &script{Cmd: exec.CommandContext(t.Context(), "sh", "-c", line), t: t}
	s.Dir, s.Stdout, s.Stderr = t.TempDir(), &s.output, &s.output
	if _, err := s.StdinPipe(); err != nil { // which never ends
		t.Fatal(err)
	}
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *script) want(code int, text string) {
	s.t.Helper()
	hung := time.AfterFunc(2*time.Minute, func() { _ = s.Process.Kill() })
	defer hung.Stop()
	_ = s.Wait()
	if got := s.output.String(); s.ProcessState.ExitCode() != code || !strings.Contains(got, text) || strings.Contains(got, "goroutine ") {
		s.t.Errorf("%s: %v, and printed %.300q; want %d and %q", s.Args[2], s.ProcessState, got, code, text)
	}
}

func (s *script) waitFor(what string, condition func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("%s: gave up waiting for %s", s.Args[2], what)
		}
	}
}

func testMemory(t *testing.T) {
	const refusal = "this needs more than the limit of 512 MiB of memory"
	for line, cause := range map[string]string{
		"truncate -s 2G zeros; edgewise board zeros":                     "zeros:1: this is binary data",
		"truncate -s 2G zeros; edgewise scen zeros":                      "zeros: " + refusal,
		"yes f5d6c3d3c4 | head -n 2000000 > games; edgewise board games": "games: " + refusal,
		"yes f5d6 | edgewise board -":                                    "standard input: " + refusal,
		"yes a,b,1 | edgewise solve -":                                   "standard input: " + refusal,
		"yes | edgewise scen -":                                          "standard input: " + refusal,
		"yes | edgewise weights show -":                                  "the limit of 64 MiB",
		"yes a,b,1 | head -c 100000000 | edgewise solve -":               `"solve -": ` + refusal, // which no check foresees
	} {
		start(t, capped+line).want(2, cause)
	}
	start(t, capped+"yes f5d6c3d3c4 | head -n 300000 | edgewise find - --edge xxxxxxxx").want(1, "none of 300,000 games")
}

func testStreams(t *testing.T) {
	for _, limit := range []string{"", capped} {
		start(t, limit+"echo old > log; edgewise scanner --as c -o /dev/stdout >> log; cat log").want(0, "old\n// ")
		start(t, limit+"echo f5 > game; edgewise board /dev/fd/3 --json 3< game").want(0, `"turn":"O"`)
	}
}

func testSignalsWhileWaiting(t *testing.T) {
	// Once the program has opened "first" it is catching signals, and goes on to wait.
	for _, line := range []string{
		"find first - --edge xxxxxxxx", "find first pipe --edge xxxxxxxx", "solve first", "move f5 --player first:2",
	} {
		s := start(t, "mkfifo first pipe; exec edgewise "+line)
		var first *os.File
		s.waitFor("the pipe to be opened", func() bool {
			first, _ = os.OpenFile(filepath.Join(s.Dir, "first"), os.O_WRONLY|syscall.O_NONBLOCK, 0)
			return first != nil
		})
		if strings.HasPrefix(line, "find") {
			fmt.Fprintln(first, "f5")
			first.Close()
			time.Sleep(100 * time.Millisecond) // too short a wait only makes the test easier
		}
		_ = s.Process.Signal(os.Interrupt)
		s.want(130, "interrupted")
		first.Close()
	}
}

func testSignalsWhileSaving(t *testing.T) {
	// Under nohup the program would ignore SIGHUP too, unless this process catches it.
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stop()
	for _, limit := range []string{"", capped} {
		for _, sent := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
			s := start(t, limit+"exec edgewise weights fit --self-play 20000 -o w.json")
			files := func() []os.DirEntry {
				entries, _ := os.ReadDir(s.Dir)
				return entries
			}
			s.waitFor("the temporary file", func() bool { return len(files()) > 0 })
			_ = s.Process.Signal(sent)
			_ = s.Process.Signal(syscall.SIGHUP) // as a logout adds
			if s.want(130, "interrupted"); len(files()) > 0 {
				t.Errorf("%v left %v", sent, files())
			}
		}
	}
}

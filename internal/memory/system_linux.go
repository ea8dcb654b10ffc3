package memory

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func systemLimit() int64 {
	container, _ := memlimit.FromCgroup() // 0 if there is none
	return least(container, uint64(processLimit()))
}

// processLimit returns that of ulimit -d or -v, or 0.
func processLimit() int64 {
	var data, addresses syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_DATA, &data)
	_ = syscall.Getrlimit(syscall.RLIMIT_AS, &addresses)
	return least(data.Cur, addresses.Cur)
}

// least returns the smallest of the limits that are set, or 0.
func least(limits ...uint64) (smallest int64) {
	for _, limit := range limits {
		if limit > 0 && limit < math.MaxInt64 && (smallest == 0 || int64(limit) < smallest) {
			smallest = int64(limit)
		}
	}
	return smallest
}

// stderrVariable tells a supervised process which descriptor is the user's standard error.
const stderrVariable = "EDGEWISE_STDERR"

// outOfMemory matches the dumps in which the runtime says that the system refused it memory.
// The collector's queue of spans does not say so: it goes on with a nil pointer.
var outOfMemory = regexp.MustCompile(`out of memory|cannot allocate memory|pthread_create failed|failed to create new OS thread|^SIGSEGV(?:.*\n){4}runtime\.\(\*spanQueue\)`)

// Supervise covers what no [Check] foresaw. Under ulimit, the runtime answers an
// allocation too many with a dump that nothing can catch. So there the program
// runs again as a child, and that dump is turned into a refusal of the command
// line args. Done is false if this process is the one to do the work.
func Supervise(args []string) (code int, done bool) {
	if number, err := strconv.Atoi(os.Getenv(stderrVariable)); err == nil {
		os.Unsetenv(stderrVariable)
		os.Stderr = os.NewFile(uintptr(number), os.Stderr.Name())
		return 0, false
	}
	limit := processLimit()
	if limit == 0 {
		return 0, false
	}
	var dump bytes.Buffer
	child, err := runAgain(&dump)
	if err != nil {
		return 0, false
	}
	if !child.Success() && outOfMemory.Match(dump.Bytes()) {
		fmt.Fprintf(os.Stderr, "edgewise: %.200q: %v\n", strings.Join(args, " "), exceeded(limit))
		return 2, true
	}
	_, _ = dump.WriteTo(os.Stderr)
	if status := child.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal()), true // as a shell reports it
	}
	return child.ExitCode(), true
}

// runAgain runs the program to its end, keeping what the runtime itself prints.
func runAgain(dump *bytes.Buffer) (*os.ProcessState, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	stderr, err := syscall.Dup(syscall.Stderr)
	if err != nil {
		return nil, err
	}
	defer syscall.Close(stderr)
	child := &exec.Cmd{
		Path: program, Args: os.Args, Env: append(os.Environ(), fmt.Sprint(stderrVariable, "=", stderr)),
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: dump,
		SysProcAttr: &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL},
	}
	runtime.LockOSThread() // Pdeathsig comes when the thread that started the child ends
	defer runtime.UnlockOSThread()
	if err := child.Start(); err != nil {
		return nil, err
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(signals)
	go func() {
		for received := range signals {
			_ = child.Process.Signal(received)
		}
	}()
	_ = child.Wait() // its state says how it ended
	return child.ProcessState, nil
}

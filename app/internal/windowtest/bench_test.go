//go:build window && linux

package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkLaunch reports the time until the board is on screen, and the share
// of a core that the window then takes while nothing happens.
func BenchmarkLaunch(b *testing.B) {
	const idleTime = 3 * time.Second
	d := newDesktop(b)
	var launching, working time.Duration
	for b.Loop() {
		d.waitFor("an empty screen", func() bool { return !d.showsFelt() })
		cmd, began := exec.Command(binary), time.Now()
		d.start(cmd)
		for !d.showsFelt() && time.Since(began) < timeout {
			time.Sleep(10 * time.Millisecond)
		}
		launching += time.Since(began)

		time.Sleep(time.Second)
		before := cpuTime(cmd.Process)
		time.Sleep(idleTime)
		working += cpuTime(cmd.Process) - before
		d.check(cmd.Process.Kill())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(launching.Seconds()/float64(b.N), "s/launch")
	b.ReportMetric(100*working.Seconds()/idleTime.Seconds()/float64(b.N), "%core-idle")
}

// showsFelt looks at one row of the screen only, to leave the program its CPU.
func (d *desktop) showsFelt() bool {
	row := d.run("import", "-silent", "-window", "root", "-crop", "400x1+0+300", "-depth", "8", "rgb:-")
	return strings.Contains(row, string([]byte{felt.R, felt.G, felt.B}))
}

func cpuTime(process *os.Process) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", process.Pid))
	for _, thread := range threads {
		stat, _ := os.ReadFile(thread)
		running, _, _ := strings.Cut(string(stat), " ")
		nanoseconds, _ := strconv.ParseInt(running, 10, 64)
		total += time.Duration(nanoseconds)
	}
	return total
}

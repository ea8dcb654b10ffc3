package engine_test

import (
	"context"
	"fmt"

	"edgewise/engine"
)

func ExampleStart() {
	job := engine.Start(context.Background(), func(ctx context.Context, report func(engine.Progress)) (int64, error) {
		var sum int64
		for n := int64(1); n <= 100 && ctx.Err() == nil; n++ {
			sum += n
			report(engine.Progress{Stage: "Adding", Done: n, Total: 100})
		}
		return sum, ctx.Err()
	})

	var latest engine.Progress
	for progress := range job.Progress() {
		latest = progress
	}
	sum, err := job.Wait()
	fmt.Println(latest.Fraction(), sum, err)
	// Output: 1 5050 <nil>
}

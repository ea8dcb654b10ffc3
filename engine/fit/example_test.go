package fit_test

import (
	"context"
	"fmt"

	"edgewise/engine/fit"
	"edgewise/engine/stability"
)

func ExampleFit() {
	learnt, err := fit.Fit(context.Background(), fit.Options{SelfPlay: 50, Seed: 1}, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, row := range learnt.SmallTable(2) {
		if row.Square == "X" && row.Class == stability.Unstable {
			fmt.Println("an X-square by an empty corner is a loss:", row.Value < 0)
		}
	}
	// Output: an X-square by an empty corner is a loss: true
}

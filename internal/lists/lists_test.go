package lists

import (
	"fmt"
	"strconv"
)

func Example() {
	numbers, isOdd := []int{3, 2, 3, 1}, func(n int) bool { return n%2 == 1 }
	fmt.Println(Count(numbers, isOdd), All(numbers, isOdd), All(numbers[2:], isOdd))
	fmt.Println(Filter(numbers, isOdd), Without(numbers, isOdd), Distinct(numbers), Distinct(numbers, []int{0, 2}))
	fmt.Printf("%q\n", Map(numbers, strconv.Itoa))
	// Output:
	// 3 false true
	// [3 3 1] [2] [1 2 3] [0 1 2 3]
	// ["3" "2" "3" "1"]
}

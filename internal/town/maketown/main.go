// Maketown writes an imaginary town to standard output:
//
//	go run ./internal/town/maketown > town.osm
package main

import (
	"flag"
	"log"
	"os"

	"edgewise/internal/town"
)

func main() {
	var plan town.Plan
	flag.IntVar(&plan.Blocks, "blocks", 14, "how far it is from the centre to the outskirts")
	flag.Uint64Var(&plan.Seed, "seed", 1, "which town")
	flag.Float64Var(&plan.Lat, "lat", 47, "the latitude of the centre")
	flag.Float64Var(&plan.Lon, "lon", -20, "the longitude of the centre")
	flag.Parse()
	if _, err := os.Stdout.Write(plan.XML()); err != nil {
		log.Fatal(err)
	}
}

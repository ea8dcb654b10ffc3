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
	plan := town.Sample
	flag.IntVar(&plan.Blocks, "blocks", plan.Blocks, "how far it is from the centre to the outskirts")
	flag.Uint64Var(&plan.Seed, "seed", plan.Seed, "which town")
	flag.Float64Var(&plan.Lat, "lat", plan.Lat, "the latitude of the centre")
	flag.Float64Var(&plan.Lon, "lon", plan.Lon, "the longitude of the centre")
	flag.Parse()
	if _, err := os.Stdout.Write(plan.XML()); err != nil {
		log.Fatal(err)
	}
}

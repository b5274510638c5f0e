package t18kaas_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// operating has Ann's PRR about to operate from Utrecht. More keys may follow.
func operating(phase, more string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
players.Ann.shares.PRR = 60
companies.PRR.par = 100
` + more
}

// toTheRuhr is a line from green Utrecht by a town and Venlo to the Ruhrgebied.
const toTheRuhr = `tiles = { I13 = "14/0", I15 = "2/5", J14 = "8/3", K15 = "8/2", K17 = "57/1" }
companies.PRR.cash = 0
`

func TestTheRuhr(t *testing.T) {
	four := operating("4", toTheRuhr+`companies.PRR.trains = ["4"]`)
	// The map has no three plain cities in a row, so the variant makes them.
	redEnds := `hexes = { J12.stops = "city", J14.stops = "city", J16.stops = "city" }
` + operating("5", `tiles = { K11 = "9/0", J12 = "63/0", J14 = "63/0", J16 = "63/0" }
companies.PRR.cash = 0
companies.PRR.tokens = ["J14"]
companies.PRR.trains = ["5"]
`)
	railtest.Run(t, "18Kaas", []railtest.Case{
		{Name: "it doubles the cities", Variant: four, Play: "pass; run", Want: "revenue 110"},
		{Name: "or every stop", Set: "ruhr_bonus=double_all", Variant: four, Play: "pass; run", Want: "revenue 120"},
		{Name: "or adds 20 to each city", Set: "ruhr_bonus=plus_20", Variant: four, Play: "pass; run", Want: "revenue 100"},
		{Name: "or 30", Set: "ruhr_bonus=plus_30", Variant: four, Play: "pass; run", Want: "revenue 120"},
		{Name: "a route that stops short gets nothing", Variant: four, Play: "pass; run 4:I13-I15-K17", Want: "revenue 60"},
		{
			Name: "it counts towards a train's reach", Variant: operating("4", toTheRuhr+`companies.PRR.trains = ["3"]`),
			Play: "pass; run 3:I13-I15-K17-K19", Refused: "bad-route",
		},
		{
			Name: "it is a second stop for DH's Venlo", Variant: operating("3", `companies.PRR.privates = ["DH"]`+"\n"+`companies.PRR.trains = ["2"]`),
			Play: "lay K17 57 1 private=DH; token K17 0; run", Want: "PRR.tokens I13 K17; PRR.cash 895; revenue 40",
		},
		{Name: "it doubles an off-board area", Variant: redEnds, Play: "pass; run", Want: "revenue 360"},
		{
			Name: "no route joins its two hexes", Play: "pass; run 5:J18-K17-K19", Refused: "bad-route",
			Variant: operating("5", `tiles = { J16 = "7/4", K17 = "14/1" }`+"\ncompanies.PRR.cash = 0\ncompanies.PRR.tokens = ['K17']\ncompanies.PRR.trains = ['5']"),
		},
	})
}

func TestMap(t *testing.T) {
	nynh := func(phase string) string {
		return "[start]\nround = 'operating'\nphase = '" + phase + "'\nplayers.Ann.shares.NYNH = 60\ncompanies.NYNH.par = 100\ntiles.H12 = '2/1'\n"
	}
	erie := "[start]\nround = 'operating'\nphase = '3'\nplayers.Ann.shares.ERIE = 60\ncompanies.ERIE.par = 100\n"
	breda := "[start]\nround = 'operating'\nphase = '3'\nplayers.Ann.shares = { 'B&M' = 60 }\ncompanies.'B&M'.par = 100\n"
	railtest.Run(t, "18Kaas", []railtest.Case{
		{Name: "Utrecht's first tile costs 80", Variant: operating("2", ""), Play: "lay I13 57 1", Want: "PRR.cash 920"},
		{Name: "its 14 becomes 9220", Variant: operating("5", `tiles.I13 = "14/0"`), Play: "lay I13 9220 0", Want: "PRR.cash 1000; step trains"},
		{Name: "and so does its 15", Variant: operating("5", `tiles.I13 = "15/0"`), Play: "lay I13 9220 0", Want: "step trains"},
		{Name: "it takes no 63", Variant: operating("5", `tiles.I13 = "14/0"`), Play: "lay I13 63 0", Refused: "tile-does-not-fit"},
		{Name: "9220 goes nowhere else", Variant: operating("5", "tiles.H14 = '14/0'\ncompanies.PRR.tokens = ['H14']"), Play: "lay H14 9220 0", Refused: "tile-does-not-fit"},
		{Name: "G13 is closed in phase 2", Variant: nynh("2"), Play: "lay G13 9 0", Refused: "hex-blocked"},
		{Name: "from phase 3 it costs 80", Variant: nynh("3"), Play: "lay G13 9 0", Want: "NYNH.cash 920"},
		{Name: "Breda takes a B tile", Variant: breda, Play: "lay K9 53 1", Want: "step trains"},
		{Name: "the first tile on G17 lifts ERIE's token", Variant: erie, Play: "lay G17 59 0", Want: "step home; ERIE.cash 920"},
		{Name: "SV blocks H10", Variant: operating("2", `players.Bob.privates = ["SV"]`), Play: "lay H10 9 0", Refused: "hex-blocked"},
		{Name: "CS lays plain track on D16", Variant: operating("3", `companies.PRR.privates = ["CS"]`), Play: "lay D16 8 0 private=CS; lay I13 57 0", Want: "PRR.cash 930"},
		{Name: "first_map has Gouda", Set: "first_map=true", Variant: operating("2", `tiles = { I13 = "57/1", I11 = "9/1" }`), Play: "lay I9 57 1; token I9 0", Want: "PRR.tokens I13 I9"},
		{Name: "and water on I17", Set: "first_map=true", Variant: operating("2", `tiles = { I13 = "57/1", I15 = "2/1" }`), Play: "lay I17 9 1", Want: "PRR.cash 920"},
	})
}

func TestTrains(t *testing.T) {
	soldOut := "trains.D.count = 1\n" + operating("D", toTheRuhr+"players.Bob.shares.NYC = 60\ncompanies.NYC = { par = 67, trains = ['D'] }")
	railtest.Run(t, "18Kaas", []railtest.Case{
		{Name: "there are six Ds", Want: "trains.5.name D; trains.5.left 6"},
		{Name: "or any number", Set: "unlimited_d_trains=true", Want: "trains.5.name D; trains.5.left"},
		{Name: "a third 6 is optional", Set: "optional_6_train=true", Want: "trains.4.left 3"},
		{Name: "an empty bank obliges nobody", Variant: soldOut, Play: "pass", Want: "next NYC"},
	})
}

package projection

import (
	"strings"

	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
)

const lastPhase = "the last phase"

// railReached names a finished game's ending, and whether it got to the last phase.
func railReached(g game.Game) []string {
	status, phases := g.Status(), g.(*rail.Game).Read().ShowPhases()
	reached := []string{status.Ending}
	for _, ending := range []string{"went bankrupt", "reached the top of the chart", "the Bank of England reached"} {
		if strings.Contains(status.Ending, ending) {
			reached[0] = ending
		}
	}
	if status.Phase == phases[len(phases)-1].Name {
		reached = append(reached, lastPhase)
	}
	return reached
}

// railTrial asks a quarter of the games to reach the last phase, and one each ending.
func railTrial(endings, mustSay []string, settings ...[]string) trial {
	mustReach := map[string]float64{lastPhase: 0.25, "the bank broke": 0}
	for _, ending := range endings {
		mustReach[ending] = 0
	}
	return trial{
		settings: append([][]string{nil, nil}, settings...), reached: railReached, mustReach: mustReach,
		mustSay: append(mustSay, "becomes president", "discards a", "is sold out"),
	}
}

// smallTrial is for a title that is close to another. It plays few games, and the first have its options on.
func smallTrial(mustSay, options []string) trial {
	return trial{
		fewer: 4, settings: [][]string{options, nil}, mustSay: mustSay,
		reached: railReached, mustReach: map[string]float64{lastPhase: 0.25, "the bank broke": 0},
	}
}

// A rail title that is not listed here is asked only to finish its games.
func init() {
	trials["1830"] = railTrial([]string{"went bankrupt"}, []string{"exchanges MH", "The power of DH", "trades in"},
		[]string{"multiple_brown_from_ipo=true", "optional_6_train=true", "site_quirks=true"})
	trials["1889"] = railTrial([]string{"went bankrupt"}, []string{"The power of MF", "The power of ER", "The draw gives"},
		[]string{"beginner_game=true", "first_round_sell_restriction=first-round"})
	trials["1848"] = railTrial(
		[]string{"the Bank of England reached", "a fifth company went into receivership", "reached the top of the chart"},
		[]string{"goes into receivership", "forced loan", "2E train earns", "train leaves the game"},
		[]string{"par_60=true", "boe_free_trading=true", "export_before_permanents=false", "site_quirks=true"})
	trials["1849"] = railTrial([]string{"reached the top of the chart"},
		[]string{"An earthquake", "closes. Its", "is bankrupt", "leaves the game", "issues", "redeems", "buys the station", "takes a bond", "repays 1 bond", "E train earns"},
		[]string{"acquiring_station_tokens=true", "bonds=true", "electric_dreams=true"},
		[]string{"acquiring_station_tokens=true", "delay_ift=true", "reduced_4p_corps=true", "heir_picks_swap=true", "site_quirks=true"})
	longer := trials["1849"]
	longer.later = `{"bank":30000}` // The usual bank nearly always breaks before a price gets to the top.
	trials["1849"] = longer
	trials["18AL"] = smallTrial([]string{"The power of BLC", "places the coal token", "gets the named trains", "has reached its objective", "are obsolete"},
		[]string{"double_yellow_first_or=true", "LN_home_city_moved=true", "unlimited_4d=true", "hard_rust_t4=true", "site_quirks=true"})
	trials["18Kaas"] = smallTrial([]string{"Ruhr bonus"}, []string{"ruhr_bonus=plus_20", "first_map=true", "unlimited_d_trains=true", "optional_6_train=true"})
	trials["18Lummer"] = smallTrial([]string{"There will be cake"}, []string{"cake=false", "multiple_brown_from_ipo=true"})
	trials["18Lummer"].mustReach[lastPhase] = 0 // Its small bank mostly breaks before anybody can pay for the D.
	trials["1851"] = smallTrial([]string{"red to red", "issues", "redeems"}, []string{"first_stock_turn=after_ln_president", "face_value_between_presidents=false"})
	trials["18GA"] = smallTrial([]string{"The power of MRC", "The power of W&SR", "gets a free 2", "are obsolete"},
		[]string{"double_yellow_first_or=true", "soft_rust_4t=true", "cotton_port=true", "new_georgia_florida_home=true", "site_quirks=true"})
	trials["1856"] = railTrial([]string{"went bankrupt"},
		[]string{"has reached its destination", "takes a loan", "comes off its revenue", "merges into CGR", "CGR has 20 shares", "buys a bridge right"},
		[]string{"alternate_destinations=true", "unlimited_bonus_tokens=true", "eight_train_variant=true", "site_quirks=true"})
	trials["18EU"] = railTrial(nil,
		[]string{"exchanges minor", "final exchange", "P train earns", "loses its Pullman", "red to red", "issues", "redeems"},
		[]string{"extra_three_train=true", "second_extra_three_train=true", "extra_four_train=true", "site_quirks=true"})
	trials["1880"] = trial{
		fewer: 3, settings: [][]string{nil, {"site_quirks=true"}}, reached: railReached,
		mustReach: map[string]float64{lastPhase: 0.25, "the holder of the train marker had its last turn": 1},
		mustSay:   []string{"merges into it", "second capital", "trains leave the game", "The bank lends", "repays", "gets a free", "the permit D", "6E train earns"},
	}
	trials["1835"] = trial{
		fewer: 2, reached: railReached, mustReach: map[string]float64{lastPhase: 0.25, "the bank broke": 0},
		settings: [][]string{nil, {"start_packet_order=clemens", "by_float_percent=20", "ld_income=30"}, {"start_packet_order=snake", "minors_wait_for_by=true"}},
		mustSay: []string{
			"A new start round", "forms PR", "HB joins PR", "The power of NF", "The power of OBB", "The power of PfB", "has to sell shares",
			"6+6 train earns", "becomes president", "discards a",
		},
	}
	trials["1854"] = railTrial([]string{"went bankrupt"},
		[]string{"splits:", "takes an option", "merge into", "builds tunnel", "mail contract pays", "R2 train earns", "OE train earns"},
		[]string{
			"pass_leaves_bid_off=false", "private_discounts_once=true", "must_lay_home_tile=true", "tunnel_needs_connection=false",
			"forced_merger_timing=immediately", "local_public_value_multiple=5", "option_blocks_other_sales=true",
		})
}

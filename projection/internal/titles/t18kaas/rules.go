// Package t18kaas is what 18Kaas does differently from 1830.
package t18kaas

import (
	"cmp"
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/internal/titles/t1830"
	"scrip/variants"
)

// ruhrBonus says what a route to the Ruhrgebied earns for its other stops.
const ruhrBonus variants.Choice = "ruhr_bonus"

// flatBonuses are the values of ruhrBonus that add an amount to a stop. The others double it.
var flatBonuses = map[string]events.Money{"plus_20": 20, "plus_30": 30}

// Rules are the rules of 18Kaas.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r, err := t1830.Rules(s)
	if err != nil {
		return nil, err
	}
	return r, cmp.Or(addRuhr(s, r), addLateHexes(s, r))
}

func addRuhr(s *rail.Setup, r *rail.Rules) error {
	var ids []events.Hex
	if err := s.Spec.Table("ruhr_hexes", &ids); err != nil {
		return err
	}
	ruhr := make([]track.Hex, len(ids))
	for i, id := range ids {
		ruhr[i], _ = s.Map.FindHex(id)
	}
	choice := s.Switches.Chosen(ruhrBonus)
	flat, withTowns := flatBonuses[choice], choice == "double_all"
	r.Adjust.Runner.Add(func(g *rail.Game, _ *rail.Company, runner *track.Runner) {
		each := func(call track.Call) events.Money {
			if slices.Contains(ruhr, call.Hex) || !withTowns && g.Board.Stops(call.Hex)[call.Stop].Kind == variants.Town {
				return 0
			}
			return cmp.Or(flat, call.Value)
		}
		runner.Extras = append(runner.Extras, track.Extra{Name: "Ruhr bonus", Needs: [][]track.Hex{ruhr}, Each: each})
	})
	return nil
}

// addLateHexes keeps tiles off some hexes until a phase has begun.
func addLateHexes(s *rail.Setup, r *rail.Rules) error {
	const key = "tiles_from_phase"
	var opens map[events.Hex]string
	err := s.Spec.Table(key, &opens)
	closedUntil := func(g *rail.Game, h track.Hex) (phase string, closed bool) {
		phase = opens[g.Map.Hex(h).ID]
		return phase, !g.Reached(phase)
	}
	r.May.Lay.Add(func(g *rail.Game, _ *rail.Company, lay track.Lay) rail.Refusal {
		if phase, closed := closedUntil(g, lay.Hex); closed {
			return g.Refuse(rail.HexBlocked, "%s takes no tile before phase %s.", g.PlaceName(lay.Hex), phase)
		}
		return nil
	})
	r.Adjust.ClosedBy.Add(func(g *rail.Game, h track.Hex, usual string) string {
		if phase, closed := closedUntil(g, h); closed {
			return "phase " + phase
		}
		return usual
	})
	return cmp.Or(err, parts.CheckPhases(s, key, slices.Sorted(maps.Values(opens))...))
}

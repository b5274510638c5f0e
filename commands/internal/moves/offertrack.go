package moves

import (
	"errors"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/refusal"
)

// RunChange is what the operating company's best run earns before and after a move.
// It is zero if no company with a train is operating.
type RunChange struct {
	Known         bool
	Before, After events.Money
}

// Text says how the run changes, such as "run $80 to $100 (+$20)". It is empty if that is not known.
func (c RunChange) Text(currency events.Currency) string {
	switch gain := c.After - c.Before; {
	case !c.Known:
		return ""
	case gain == 0:
		return currency.Sprintf("run stays %v", c.Before)
	case gain < 0:
		return currency.Sprintf("run %v to %v (%v)", c.Before, c.After, gain)
	default:
		return currency.Sprintf("run %v to %v (+%v)", c.Before, c.After, gain)
	}
}

// RunChanges searches for the best run after each of some offers, such as tiles or tokens.
func RunChanges(game *projection.Log, offers []Offer) []RunChange {
	changes := make([]RunChange, len(offers))
	rail, ok := game.Railway()
	if !ok || !operatesTrains(game) {
		return changes
	}
	before, err := rail.BestRun("")
	if err != nil {
		return changes
	}
	for i, o := range offers {
		position, _, err := game.After(o.By, o.Event)
		if err != nil {
			continue
		}
		rail, _ := position.Railway()
		if after, err := rail.BestRun(before.Company); err == nil {
			changes[i] = RunChange{true, before.Revenue, after.Revenue}
		}
	}
	return changes
}

func operatesTrains(game *projection.Log) bool {
	status := game.Status()
	for _, c := range status.Companies {
		if c.ID == status.Operating {
			return len(c.Trains) > 0
		}
	}
	return false
}

// WhyNoTile says in sentences why a tile cannot be laid on a hex now or, for the
// empty tile, why none can. It is empty if one can.
func WhyNoTile(game *projection.Log, hex events.Hex, tile events.Tile) (why []string) {
	rail, ok := game.Railway()
	if !ok {
		return nil
	}
	options, err := rail.Hex(hex)
	if err != nil {
		return []string{err.Error()}
	}
	var fitting []*events.Lay
	for _, lay := range options.Lays {
		if tile != "" && lay.Tile != tile {
			continue
		}
		if lay.Move != "" {
			return nil
		}
		fitting = append(fitting, &events.Lay{Company: rail.Waiting().Operating, Hex: hex, Tile: lay.Tile, Rotation: lay.Rotation})
	}
	if len(fitting) > 0 {
		return refusalsOf(game, fitting)
	}
	if why = misfitsOf(rail, hex, tile); len(why) == 0 && tile != "" {
		// The tile fits, but other tiles are all that may be laid here now.
		var turned []*events.Lay
		for rotation := range events.Rotation(6) {
			turned = append(turned, &events.Lay{Company: rail.Waiting().Operating, Hex: hex, Tile: tile, Rotation: rotation})
		}
		return refusalsOf(game, turned)
	}
	return why
}

// misfitsOf gives the reason against one tile, or those against the tiles that come nearest to fitting.
func misfitsOf(rail projection.Railway, hex events.Hex, tile events.Tile) (why []string) {
	for _, misfit := range rail.Misfits(hex) {
		switch {
		case tile != "":
			if slices.Contains(misfit.Tiles, tile) {
				return []string{fmt.Sprintf("Tile %s cannot go on %s: %s.", tile, hex, misfit.Why)}
			}
		case misfit.Suits:
			why = append(why, fmt.Sprintf("Tile %s cannot go on %s: %s.", prose.List(misfit.Tiles, "or"), hex, misfit.Why))
		case len(why) == 0:
			return []string{fmt.Sprintf("No tile can go on %s: %s.", hex, misfit.Why)}
		}
	}
	return why
}

// refusalsOf puts lays to the rules, and gives one refusal for each rule that they break.
func refusalsOf(game *projection.Log, lays []*events.Lay) (why []string) {
	status := game.Status()
	if status.Operating == "" {
		return []string{"A tile is laid in a company's turn, and no company is operating now."}
	}
	var broken []refusal.Code
	for _, lay := range lays {
		_, _, err := game.After(status.Mover, lay)
		if refused, ok := errors.AsType[*refusal.Error](err); ok && !slices.Contains(broken, refused.Code) {
			broken, why = append(broken, refused.Code), append(why, refused.Message)
		}
	}
	return why
}

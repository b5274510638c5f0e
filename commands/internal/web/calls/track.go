package calls

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

func (s *scene) railway() (projection.Railway, error) {
	rail, ok := s.game.Railway()
	if !ok {
		return rail, words.Errorf("This title has no map.")
	}
	return rail, nil
}

// hex answers with the tiles that can be laid on a hex, or why none can.
func hex(s *scene, r Request) (Answer, error) {
	rail, err := s.railway()
	if err != nil {
		return Answer{}, err
	}
	options, err := rail.Hex(events.Hex(r.Hex))
	if err != nil {
		return Answer{}, err
	}
	choices := &HexChoices{Hex: options.ID, Name: strings.TrimSpace(string(options.ID) + " " + options.Name)}
	var offers []moves.Offer
	options.Lays = slices.DeleteFunc(options.Lays, func(lay view.LayOption) bool {
		i := slices.IndexFunc(s.offers(), func(o moves.Offer) bool { return o.Words == lay.Move })
		if i >= 0 {
			offers = append(offers, s.offers()[i])
		}
		return i < 0
	})
	pictures, changes, supply := draw.Placings(s.game.Position, options), moves.RunChanges(s.game, offers), rail.Tiles()
	for i, lay := range options.Lays {
		tile := choices.tile(lay, offers[i], supply)
		tile.Placings = append(tile.Placings, Placing{
			Move: offers[i].Line, Rotation: lay.Rotation, Label: exitsOf(lay), Cost: cmp.Or(moneyIfAny(s.status, lay.Cost), "Free"),
			Change: changes[i].Text(s.status.Currency), Gain: changes[i].After - changes[i].Before, Picture: pictureOf(pictures[i]),
		})
	}
	if len(offers) == 0 {
		if choices.Why = moves.WhyNoTile(s.game, options.ID, ""); len(choices.Why) == 0 {
			choices.Why = []string{"Tiles fit here, but the move is not yours to make now."}
		}
	}
	return Answer{Hex: choices}, nil
}

// tile finds or adds the entry of a lay. A tile that a private lays has one of its own.
func (h *HexChoices) tile(lay view.LayOption, o moves.Offer, supply []view.TileSupply) *TileChoice {
	label := fmt.Sprint("Tile ", lay.Tile)
	if o.Verb != "lay" {
		label = fmt.Sprintf("%s %s", words.Capitalised(o.Verb), lay.Tile)
	}
	if private, ok := o.Choice(moves.KindPrivate); ok {
		label += ", with " + private.ID
	}
	if i := slices.IndexFunc(h.Tiles, func(t TileChoice) bool { return t.Label == label }); i >= 0 {
		return &h.Tiles[i]
	}
	choice := TileChoice{Tile: lay.Tile, Label: label}
	if i := slices.IndexFunc(supply, func(t view.TileSupply) bool { return t.Tile == lay.Tile }); i >= 0 {
		choice.Left = leftOf(supply[i])
	}
	h.Tiles = append(h.Tiles, choice)
	return &h.Tiles[len(h.Tiles)-1]
}

func leftOf(supply view.TileSupply) string {
	return fmt.Sprintf("%d of %d left", supply.Left, supply.Count)
}

// manifest draws every tile of a rail game.
func (s *scene) manifest() (tiles []BoxedTile) {
	rail, _ := s.game.Railway()
	pictures := draw.Manifest(rail)
	for i, tile := range session.Tiles(rail) {
		boxed := BoxedTile{Label: fmt.Sprint("Tile ", tile.Tile), Colour: tile.Colour, Left: leftOf(tile.TileSupply), Gone: tile.Left == 0, Picture: pictureOf(pictures[i])}
		if len(tile.UpgradesTo) > 0 {
			boxed.Upgrades = "to " + prose.Join(tile.UpgradesTo, ", ")
		}
		tiles = append(tiles, boxed)
	}
	return tiles
}

func exitsOf(lay view.LayOption) string {
	exits := make([]string, len(lay.Exits))
	for i, exit := range lay.Exits {
		exits[i] = fmt.Sprintf("%s (%s)", exit.To, exit.Direction)
	}
	return fmt.Sprintf("Rotation %d, to %s", lay.Rotation, prose.List(exits, "and"))
}

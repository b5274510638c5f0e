package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	register(verb{usage: usage{
		name: "hex", group: looking, args: "HEX",
		summary: "show a hex of a rail map, and the tiles that can go on it",
		about: `Each legal tile and rotation is listed with its cost and where its track leads.
If nobody may build there now, the tiles that fit in this phase are listed.
-o draws each in place instead, with the command that lays it.`,
		examples: []string{"hex H10", "hex H10 -o hex.svg"},
		flags:    func() []cli.Flag { return []cli.Flag{pictureFlag()} },
	}, at: true, run: viewing(showHex)})
}

// railwayOf is the rail side of a game, for a verb that only rail titles have.
func (c *call) railwayOf(game *projection.Log) (projection.Railway, error) {
	rail, ok := game.Railway()
	if !ok {
		return rail, words.Errorf("%s is for the rail titles, and this is %s.", c.name, titleLabel(game.Header().Title)).Try("board")
	}
	return rail, nil
}

func showHex(c *call, game *projection.Log) error {
	rail, err := c.railwayOf(game)
	if err := cmp.Or(err, c.counted(c.args, 1, 1)); err != nil {
		return err
	}
	id, err := hexNamed(rail, c.args[0])
	if err != nil {
		return err
	}
	hex, err := rail.Hex(id)
	if err != nil {
		return err
	}
	if c.IsSet("output") {
		return c.writePicture(draw.Lays(game.Position, hex), pictureCaption(game)+": "+laysCaption(hex), "hex.svg")
	}
	if c.json() {
		return c.out.JSON(hex)
	}
	c.describeHex(hex.Hex, game.Currency())
	c.out.Blank()
	switch {
	case len(hex.Lays) == 0:
		c.out.Say("No tile fits here now.")
		return nil
	case hex.Lays[0].Move == "":
		c.out.Say("Nobody may build here now. These tiles fit in this phase:")
	}
	t := screen.NewTable(screen.Left("Type").Whole(), screen.Left("Tile"), screen.Right("Cost"), screen.Left("Track"))
	for _, lay := range hex.Lays {
		t.Row(lay.Move, faceText(lay.Face), game.Currency().Format(lay.Cost), trackText(hex.Hex, lay.Face))
	}
	c.out.Table(t)
	return nil
}

func laysCaption(hex view.HexOptions) string {
	switch {
	case len(hex.Lays) == 0:
		return fmt.Sprintf("no tile fits %s", hex.ID)
	case hex.Lays[0].Move == "":
		return fmt.Sprintf("what fits %s, where nobody may build now", hex.ID)
	}
	return fmt.Sprintf("what may be laid on %s", hex.ID)
}

func (c *call) describeHex(hex view.Hex, currency events.Currency) {
	c.out.Heading("%s: %s", strings.TrimSpace(string(hex.ID)+" "+hex.Name), cmp.Or(faceText(hex.Face), "empty"))
	if stops := stopsText(hex); stops != "" {
		c.out.Say("Stops: %s.", stops)
	}
	if len(hex.Track) > 0 {
		c.out.Say("Track: %s.", trackText(hex, hex.Face))
	}
	if hex.Cost > 0 {
		c.out.Say("Terrain: %s.", strings.TrimSpace(strings.Join(hex.Terrain, " and ")+" "+currency.Format(hex.Cost)))
	}
	if hex.Alpine {
		c.out.Say("Alpine: track may lead here, and only a tunnel carries it on.")
	}
	if hex.Customs > 0 {
		c.out.Say("Customs: %s off a train that passes through.", currency.Format(hex.Customs))
	}
	var sides []string
	for edge, neighbour := range hex.Neighbours {
		switch side := sideText(hex, edge); {
		case neighbour == "":
		case slices.Contains(hex.Impassable, edge):
			sides = append(sides, side+" impassable")
		case slices.Contains(hex.GaugeChanges, edge):
			sides = append(sides, side+" gauge change")
		default:
			sides = append(sides, side)
		}
	}
	c.out.Say("Neighbours: %s.", strings.Join(sides, ", "))
}

func sideText(hex view.Hex, edge int) string {
	return fmt.Sprintf("%s(%s)", hex.Neighbours[edge], hex.Compass[edge])
}

// trackText says what a face's track joins: each stop with its exits, then the
// lines that pass through.
func trackText(hex view.Hex, face view.Face) string {
	lines := make([]string, len(face.Stops))
	for _, s := range face.Track {
		gauge := strings.TrimSuffix(" "+s.Gauge, " standard")
		if s.Tunnel {
			gauge += " tunnel"
		}
		if s.ToStop {
			lines[s.To] += " " + sideText(hex, s.Edge) + gauge
		} else {
			lines = append(lines, sideText(hex, s.Edge)+"-"+sideText(hex, s.To)+gauge)
		}
	}
	for i, stop := range face.Stops {
		name := stop.Kind
		if len(face.Stops) > 1 {
			name += fmt.Sprintf(" #%d", i)
		}
		lines[i] = fmt.Sprintf("%s %d:%s", name, stop.Value, cmp.Or(lines[i], " no track"))
	}
	return strings.Join(lines, "; ")
}

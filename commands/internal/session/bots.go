package session

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/variants"
)

// Bots are the seats that bots play.
type Bots struct {
	// Styles names the bot in each such seat.
	Styles map[events.Player]string
	chance *rand.Rand
}

// NewBots seats bots. Each seat is typed as PLAYER or PLAYER=BOT.
func NewBots(game *projection.Log, seats []string, seed events.Seed) (*Bots, error) {
	b := &Bots{Styles: map[events.Player]string{}, chance: rand.New(rand.NewPCG(uint64(seed), 0))}
	for _, list := range seats {
		for seat := range strings.SplitSeq(list, ",") {
			typed, style, _ := strings.Cut(seat, "=")
			name, err := words.Match("player", typed, game.Header().Players)
			if err != nil {
				return nil, err
			}
			if b.Styles[name], err = BotNamed(game.Header().Title, style); err != nil {
				return nil, err
			}
		}
	}
	if len(b.Styles) > 0 && game.Header().Postal {
		return nil, words.Errorf("Bots cannot sign for a player of a postal game. Try them on a copy.").Try("fork")
	}
	return b, nil
}

// BotNamed finds one of a title's bots, and for "" its default one.
func BotNamed(title events.Title, typed string) (string, error) {
	styles := projection.BotNames(title)
	if typed == "" && len(styles) > 0 {
		return styles[0], nil
	}
	style, err := words.Match("bot", typed, styles)
	return style, words.WithHint(err, "variants")
}

// UndoLine is the words of an undo that the bots cannot at once redo: it goes back
// to the last move that a person made.
func (b *Bots) UndoLine(game *projection.Log) []string {
	undo := []string{"undo"}
	for entry := range game.Walk() {
		if line := entry.Line; len(b.Styles) > 0 && entry.State == projection.Effective && line.Seq > 1 && b.Styles[line.By] == "" && !events.IsAside(line.Event) {
			undo = []string{"undo", fmt.Sprint(line.Seq)}
		}
	}
	return undo
}

func (b *Bots) isNext(game *projection.Log) bool {
	return game.Next() != events.NoSeat && b.Styles[game.Header().Players[game.Next()]] != ""
}

// LetBotsMove plays and saves the bots' moves until a person is next.
func (s *Session) LetBotsMove(b *Bots) (Played, error) {
	game, err := s.Open()
	if err != nil || !b.isNext(game) {
		return Played{Game: game}, err
	}
	return s.append(b.Play)
}

// Play makes the bots' moves on a game in memory, until a person is next.
func (b *Bots) Play(game *projection.Log, at time.Time) (played []projection.Entry, err error) {
	// This is far more than a game takes, but bots may be left in one that has no end.
	const most = 20_000
	for b.isNext(game) {
		if len(played) == most {
			return nil, words.Errorf("The bots made %s and did not end the game, so none is kept. Give the game a target or a limit.",
				prose.Count(most, "move")).Try("rules")
		}
		entry, err := b.move(game, at)
		if err != nil {
			return nil, err
		}
		played = append(played, entry)
	}
	return played, nil
}

func (b *Bots) move(game *projection.Log, at time.Time) (projection.Entry, error) {
	by := game.Header().Players[game.Next()]
	event, err := game.BotMove(b.Styles[by], b.chance)
	if err != nil {
		return projection.Entry{}, err
	}
	if roll, rolls := event.(*events.Roll); rolls && game.Header().Dice == events.Table {
		thrown := *roll
		thrown.Outcome = game.Draw().Seeded(events.Seed(b.chance.Int64()), 1)
		event = &thrown
	}
	return game.Play(projection.Submission{By: by, Event: event, Time: at})
}

// Blindness warns of the changes to a game that the bots' judgement takes no account
// of. It is "" for the standard game, and where only the bot that moves at random plays.
func (b *Bots) Blindness(game *projection.Log) string {
	if !slices.ContainsFunc(slices.Collect(maps.Values(b.Styles)), func(style string) bool { return style != "random" }) {
		return ""
	}
	setup, err := variants.Load(game.Header())
	if err != nil {
		return ""
	}
	var changed []string
	for _, rule := range setup.Rules {
		if rule.Changed() {
			changed = append(changed, rule.Key)
		}
	}
	if len(game.Header().Components) > 0 {
		changed = append(changed, "the changed components")
	}
	if len(changed) == 0 {
		return ""
	}
	return "The bots play blind to " + prose.List(changed, "and") + ". Their moves are legal, but their judgement is tuned to the standard game."
}

package calls

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/variants"
)

// shelf answers with the games of the folder, those that wait for this player first.
func (d *Desk) shelf(Request) (Answer, error) {
	shelf := new(Shelf)
	var others []Listed
	for _, name := range d.List() {
		if listed := d.listed(name); listed.YourTurn {
			shelf.Games = append(shelf.Games, listed)
		} else {
			others = append(others, listed)
		}
	}
	shelf.Games = append(shelf.Games, others...)
	return Answer{Shelf: shelf}, nil
}

// first answers with what the page shows when it opens: the game that it names, the only one, or the one
// that scrip was opened on, and otherwise the shelf. If that game cannot be opened, it gives the shelf and the reason.
func (d *Desk) first(r Request) (Answer, error) {
	t, err := d.tableFor(r.Game)
	if err != nil || !d.Device.Saves.Store.Exists(t.Name) {
		return d.shelf(r)
	}
	r.Game = t.name
	answer, err := viewing(look)(d, r)
	if err != nil {
		answer, _ = d.shelf(r) // It cannot fail.
		answer.Error = d.failure(r, err).Error
	}
	return answer, nil
}

func listTitles(*Desk, Request) (Answer, error) { return Answer{Titles: titles()}, nil }

func (d *Desk) listed(name string) Listed {
	t := d.tableNamed(name)
	if err := t.refresh(); err != nil {
		return Listed{Game: name, Standing: words.Capitalised(strings.TrimPrefix(err.Error(), t.Name+": ")), Bad: true}
	}
	l := d.Device.ListingOf(name, t.game, "")
	listed := Listed{Game: name, Title: session.TitleLabel(l.Title), Players: prose.List(t.game.Header().Players, "and"), YourTurn: l.YourTurn}
	if listed.Standing = "Won by " + prose.List(l.Winners, "and") + "."; !l.Over {
		listed.Standing = fmt.Sprintf("Waiting for %s, for %s.", prose.List(l.WaitingFor, "and"), tables.HowLong(l.Seconds))
	}
	return listed
}

var titles = sync.OnceValue(func() (all []Title) {
	var named []*variants.Variant
	for _, name := range variants.Names() {
		if v, err := variants.Named(name); err == nil {
			named = append(named, v)
		}
	}
	for _, title := range variants.Titles() {
		shown := Title{
			ID: title.Name, Name: title.Label, MinPlayers: title.MinPlayers, MaxPlayers: title.MaxPlayers,
			Bots: optionsOf(projection.BotNames(title.Name)),
		}
		for _, v := range named {
			if v.Title == "" || v.Title == title.Name {
				shown.Variants = append(shown.Variants, Option{v.Name, v.Name, v.Description})
			}
		}
		for _, rule := range title.Switches() {
			shown.Rules = append(shown.Rules, ruleField(rule))
		}
		all = append(all, shown)
	}
	return all
})

func ruleField(rule variants.Switch) Field {
	field := Field{
		Kind: textField, Label: words.Capitalised(strings.ReplaceAll(rule.Key, "_", " ")), About: rule.About,
		Word: rule.Key + "=" + gap, Value: rule.Default,
	}
	switch rule.Kind {
	case variants.FlagKind:
		field.Kind, field.Word, field.Off = checkField, rule.Key+"=true", rule.Key+"=false"
		field.Value = strings.TrimSuffix(rule.Default, "false")
	case variants.NumberKind:
		field.Kind, field.Min, field.Max = numberField, rule.Min, rule.Max
	case variants.ChoiceKind:
		field.Kind, field.Options = selectField, optionsOf(rule.Choices)
	case variants.SpanKind:
	}
	return field
}

// newGame starts a game in a new log of the folder.
func (d *Desk) newGame(r Request) (Answer, error) {
	game, err := d.begin(r.New)
	if err != nil {
		return Answer{}, err
	}
	bots, err := botsFor(game, r.Bots)
	if err != nil {
		return Answer{}, err
	}
	name, err := d.nameFor(r.New.Name, game)
	if err != nil {
		return Answer{}, err
	}
	t := d.tableNamed(name)
	if err := t.Create(game); err != nil {
		return Answer{}, err
	}
	t.saved(game)
	if err := cmp.Or(d.trust(game), d.seat(t, bots)); err != nil {
		return Answer{}, err
	}
	answer := d.sceneOf(t).told(linesAfter(t.game, 1))
	answer.Said = slices.Insert(answer.Said, 0, fmt.Sprintf("Started %s for %s, in %s.", answer.Screen.Title, prose.List(game.Header().Players, "and"), name))
	return answer, nil
}

func (d *Desk) begin(n NewGame) (game *projection.Log, err error) {
	order := session.NewGame{Request: variants.Request{Title: n.Title, Set: n.Set}, Postal: n.Postal}
	for _, name := range n.Players {
		order.Players = append(order.Players, events.Player(strings.TrimSpace(string(name))))
	}
	if n.Postal {
		order.Founder = session.Seat{As: n.As, Email: strings.TrimSpace(n.Email)}
	} else if n.TableDice {
		order.Dice = string(events.Table)
	}
	if n.Variant != "" {
		if order.Variant, err = variants.Named(n.Variant); err != nil {
			return nil, err
		}
	}
	return d.Device.NewGame(order, d.Device.Now())
}

// nameFor is the name of a new log: the one that was typed, or else a free one.
func (d *Desk) nameFor(typed string, game *projection.Log) (string, error) {
	const longest, extension = 60, ".jsonl"
	if typed = strings.TrimSuffix(strings.TrimSpace(typed), extension); typed != "" {
		odd := func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_", r)
		}
		if len(typed) > longest || strings.ContainsFunc(typed, odd) || !filepath.IsLocal(typed) {
			return "", words.Errorf("The name of a game may have up to %d letters, digits, spaces, dashes and underscores.", longest)
		}
		return typed + extension, nil
	}
	taken := func(name string) bool { return d.Device.Saves.Store.Exists(filepath.Join(d.Folder, name)) }
	if d.Opened != "" && !taken(d.Opened) {
		return d.Opened, nil
	}
	name := string(game.Header().Title) + extension
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s-%d%s", game.Header().Title, n, extension)
	}
	return name, nil
}

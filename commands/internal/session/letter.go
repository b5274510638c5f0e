package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

// Letter writes the mail, and names the players for whom it has no address. To holds
// further addresses, or NAME=ADDRESS for a player's. Text writes the body.
func (d *Device) Letter(game *projection.Log, as string, to []string,
	text func(game *projection.Log, sender events.Player) string,
) (letter *mail.Letter, lacking []events.Player, err error) {
	page, err := d.PageURL()
	if err != nil {
		return nil, nil, err
	}
	if letter, lacking, err = d.envelope(game, as, to); err != nil {
		return nil, nil, err
	}
	sender := letter.From.Name
	link := linkFor(game, sender, page)
	if page != "" {
		letter.Link = link
	}
	letter.Text = text(game, sender) + codeText(link, page != "")
	letter.Log, letter.LogName = saves.Encode(game.Lines()), fmt.Sprintf("%s-%s.jsonl", game.Header().Title, game.ID().Groups(2))
	return letter, lacking, nil
}

// sender is the player whom a letter is from, or "" if that cannot be told.
func (d *Device) sender(game *projection.Log, as string) (events.Player, error) {
	sender, err := d.You(game, as)
	if sender = cmp.Or(sender, d.Author(game)); sender == "" && (!game.Header().Postal || len(game.Absent()) == 0) {
		sender = game.Lines()[len(game.Lines())-1].By
	}
	return sender, err
}

// envelope is a letter with its addresses, subject and thread, and nothing in it.
func (d *Device) envelope(game *projection.Log, as string, to []string) (letter *mail.Letter, lacking []events.Player, err error) {
	sender, err := d.sender(game, as)
	if err != nil {
		return nil, nil, err
	}
	lines, h := game.Lines(), game.Header()
	letter = &mail.Letter{Date: d.Now(), Subject: mail.Subject(newsOf(game), TitleLabel(h.Title)+": "+prose.List(h.Players, "and"), game.ID())}
	letter.Thread = mail.ThreadOf(lines, sender, letter.Date)
	addresses, err := addressesOf(game, to)
	for _, a := range addresses {
		switch {
		case a.Name == sender && sender != "":
			letter.From = a
		case a.Email == "":
			lacking = append(lacking, a.Name)
		default:
			letter.To = append(letter.To, a)
		}
	}
	if settings, _ := d.MailSettings(); settings != nil {
		// The login is often an address. Faulty settings are reported on sending.
		login, _ := mail.ParseAddress(settings.User)
		letter.From.Email = cmp.Or(settings.From, letter.From.Email, login)
	}
	return letter, lacking, err
}

// newsOf says whose turn it is, for the subject of a mail.
func newsOf(game *projection.Log) string {
	awaited, _ := game.Awaited()
	switch {
	case len(game.Absent()) > 0:
		return prose.List(awaited, "and") + " to join"
	case game.Halted():
		return prose.List(awaited, "and") + " to vote"
	case len(awaited) == 0:
		return "Won by " + prose.List(game.Status().Winners, "and")
	}
	voters := slices.DeleteFunc(slices.Clone(game.Header().Players), func(name events.Player) bool { return !VotesDue(game, name) })
	if len(voters) > 0 {
		return fmt.Sprintf("%s's turn, %s to vote", awaited[0], prose.List(voters, "and"))
	}
	return string(awaited[0]) + "'s turn"
}

// addressesOf lists the players' addresses as to changes them, and then those that it adds.
func addressesOf(game *projection.Log, to []string) (all []mail.Address, err error) {
	for _, seat := range game.Postal().Seats {
		// The log may hold anything, and one bad address must not stop the mail.
		email, _ := mail.ParseAddress(seat.Email)
		all = append(all, mail.Address{Name: seat.Name, Email: email})
	}
	for _, typed := range to {
		var a mail.Address
		if name, address, named := strings.Cut(typed, "="); named {
			if a.Name, err = moves.PlayerNamed(game, name); err != nil {
				return nil, err
			}
			typed = address
		}
		if a.Email, err = mail.ParseAddress(typed); err != nil {
			return nil, words.Errorf("%v.", err).Try("help mail")
		}
		if seat := slices.Index(game.Header().Players, a.Name); seat >= 0 {
			all[seat] = a
		} else if !slices.ContainsFunc(all, func(known mail.Address) bool { return known.Email == a.Email }) {
			all = append(all, a)
		}
	}
	return all, nil
}

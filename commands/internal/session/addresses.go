package session

import (
	"scrip/events"
	"scrip/projection"
)

// NoteAddresses remembers addresses for a game's later mails. Each is typed as NAME=ADDRESS.
func (d *Device) NoteAddresses(game *projection.Log, typed []string) error {
	addresses, err := addressesOf(game, typed)
	if err != nil || len(typed) == 0 {
		return err
	}
	return Amend(d, outboxName(game), func(o *Outbox) {
		if o.Addresses == nil {
			o.Addresses = map[events.Player]typedAddress{}
		}
		for i, seat := range game.Postal().Seats {
			if email := addresses[i].Email; email != "" && email != seat.Email {
				o.Addresses[seat.Name] = typedAddress{email, seat.Email}
			}
		}
	})
}

package script

import (
	"strings"

	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

// join takes a seat in a postal game, since moves offers that to an invitee.
func (s *scriptRun) join(v *verbs.Verb, as string, typed []string) error {
	flags, rest, err := words.TakeFlags(typed, v.AllFlags())
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return v.Misused()
	}
	seat := session.Seat{As: as}
	fields := map[string]*string{"--as": &seat.As, "--job": &seat.Job, "--email": &seat.Email}
	for _, flag := range flags {
		name, value, _ := strings.Cut(flag, "=")
		if fields[name] == nil {
			return words.Errorf("In a script, join takes only --as, --job and --email.").Try("help join")
		}
		*fields[name] = value
	}
	entries, err := s.ApplyJoin(s.game, s.time(), seat)
	s.position, s.moves = nil, s.moves+len(entries)
	for _, entry := range entries {
		if !s.Bool("quiet") && !s.JSON() {
			tables.Narrate(s.transcript, entry)
		}
	}
	return err
}

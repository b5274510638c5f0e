package calls

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// A browser that has lost its storage no longer knows what its key has signed. If it then
// signs on an old copy, it makes a second move in one place, which is proof of cheating.
// So it signs only in a game that it joined itself, or whose copy the player has vouched for.

// vouchMark is the file that says that this browser has seen all that its key signed in a game.
func (d *Desk) vouchMark(game *projection.Log) string {
	return "vouched/" + game.ID().String() + "-" + d.fingerprint()
}

// inDoubt reports whether the key has a seat in a game, and may have signed lines that this copy lacks.
func (d *Desk) inDoubt(game *projection.Log) bool {
	return d.onPhone && d.Device.Me(game) != "" && game.Next() != events.NoSeat && !d.Device.Saves.Store.Exists(d.vouchMark(game))
}

// trust notes that this browser knows all that its key has signed in a game.
func (d *Desk) trust(game *projection.Log) error {
	if !d.onPhone || !game.Header().Postal {
		return nil
	}
	return d.Device.Saves.Store.Write(d.vouchMark(game), nil, saves.Private)
}

// maySign refuses to sign in a game that is in doubt.
func (d *Desk) maySign(game *projection.Log) error {
	if d.inDoubt(game) {
		return words.Errorf("Nothing is signed until you have made sure that this copy of the game is the latest.")
	}
	return nil
}

// vouchForm helps the player to tell whether a copy is the latest.
func (s *scene) vouchForm() Form {
	return Form{
		ID: "vouch", Call: "vouch", Group: turnForms, Title: "Is this the latest copy?", Move: "vouch", Submit: "Play on from this copy",
		About: "This browser has not followed the game, so it cannot tell whether this copy is the latest. " + strings.Join(s.desk.Device.IsLatest(s.game), " "),
		Fields: []Field{
			{Kind: textField, Label: "The fingerprint in the newest mail", About: "It is compared for you. You may leave it empty.", Word: "fingerprint=" + gap},
			{Kind: checkField, Label: "I have sent nothing that this copy lacks", Word: "sure"},
		},
	}
}

// vouch takes the player's word that a copy has all their lines.
func (d *Desk) vouch(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	if isStale(t.game, r) {
		return Answer{}, errStale
	}
	digits := strings.NewReplacer("-", "", " ", "")
	for _, word := range r.Words {
		theirs, given := strings.CutPrefix(word, "fingerprint=")
		if given && !strings.EqualFold(digits.Replace(theirs), digits.Replace(t.game.Fingerprint())) {
			return Answer{}, words.Errorf("That copy is not this one, whose fingerprint is %s. Open that mail's link, or ask for the whole log, first.", t.game.Fingerprint())
		}
	}
	if !slices.Contains(r.Words, "sure") {
		return Answer{}, words.Errorf("Look through your sent mail and chats first, and tick the box if you have sent nothing later.")
	}
	if err := d.trust(t.game); err != nil {
		return Answer{}, err
	}
	return Answer{Screen: d.sceneOf(t).screen()}, nil
}

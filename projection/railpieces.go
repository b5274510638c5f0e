package projection

import (
	"slices"

	"scrip/events"
	"scrip/projection/view"
)

// These are quick looks at single pieces, for a caller that follows a game move
// by move. Each answers with nothing for a name that the game does not have.

// Waiting is the decision that the game waits for.
func (r Railway) Waiting() view.Waiting { return r.game.Read().ShowWaiting() }

// President is the player who decides for a company, or NoSeat.
func (r Railway) President(id events.Company) events.Seat {
	if c := r.game.Company(id); c != nil {
		return c.President
	}
	return events.NoSeat
}

// UserOf is the player who decides on a private's power, or NoSeat.
func (r Railway) UserOf(id events.Private) events.Seat {
	if p := r.game.Private(id); p != nil {
		return r.game.UserOf(p)
	}
	return events.NoSeat
}

// Certificates lists a company's certificates, the one held longest first. Of
// those that are alike, a holder always parts with the first.
func (r Railway) Certificates(id events.Company) []view.Certificate {
	if c := r.game.Company(id); c != nil {
		return r.game.Read().ShowCertificates(c)
	}
	return nil
}

// Owns reports whether a company has a train of some name.
func (r Railway) Owns(id events.Company, name events.Train) bool {
	c := r.game.Company(id)
	return c != nil && slices.Contains(c.Trains, r.game.Train(name))
}

// Card names the card of which a train is one face, and counts how many such
// cards have left the bank.
func (r Railway) Card(face events.Train) (card events.Train, taken int) {
	if t := r.game.Train(face); t != nil {
		return r.game.Spec.Trains[t.Card].ID, r.game.Depot.Taken[t.Card]
	}
	return "", 0
}

// OnHex is what lies on a hex.
func (r Railway) OnHex(id events.Hex) view.Face {
	if h, ok := r.game.Map.FindHex(id); ok {
		return r.game.Board.ViewHex(h).Face
	}
	return view.Face{}
}

// Linked reports whether track joins two hexes, whoever's stations lie on it.
func (r Railway) Linked(a, b events.Hex) bool {
	from, known := r.game.Map.FindHex(a)
	to, also := r.game.Map.FindHex(b)
	return known && also && r.game.Board.Linked(from, to)
}

// Names lists what a move of this game may name, whether or not it is still in play.
func (r Railway) Names() view.Names { return r.game.Read().Names() }

// OnOffer is the size of the certificate that a buyer would get from a place, or
// of an ordinary share if none lies there.
func (r Railway) OnOffer(id events.Company, from events.Place) events.Percent {
	c := r.game.Company(id)
	if c == nil {
		return 0
	}
	if cert, refused := r.game.OnOffer(c, from); refused == nil {
		return cert.Percent
	}
	return c.Share
}

// BankPrice is what the bank would ask for a train, after the discounts that a purchase names.
func (r Railway) BankPrice(e *events.BuyTrain) events.Money { return r.game.BankPrice(e) }

package mailbox

import (
	"fmt"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-sasl"

	"scrip/saves/mail"
)

func (b *Box) logIn(a *mail.Account) error {
	if err := b.client.WaitGreeting(); err != nil {
		return err
	}
	switch caps := b.client.Caps(); {
	case b.client.State() == imap.ConnStateAuthenticated:
		return nil
	case a.Auth == mail.XOAuth2:
		return b.client.Authenticate(xoauth2{a.User, a.Password})
	case caps.Has(imap.AuthCap(sasl.Plain)):
		// Unlike LOGIN, it is defined for passwords outside ASCII.
		return b.client.Authenticate(sasl.NewPlainClient("", a.User, a.Password))
	case caps.Has(imap.CapLoginDisabled) && caps.Has(imap.AuthCap("XOAUTH2")):
		return fmt.Errorf("a password is %w, since the server takes only OAuth: set auth = %q, and a password_command that prints a token",
			ErrRefused, mail.XOAuth2)
	}
	return b.client.Login(a.User, a.Password).Wait()
}

// xoauth2 is the SASL mechanism by which Google and Microsoft take a token.
type xoauth2 struct{ user, token string }

func (x xoauth2) Start() (mechanism string, response []byte, err error) {
	return "XOAUTH2", fmt.Appendf(nil, "user=%s\x01auth=Bearer %s\x01\x01", x.user, x.token), nil
}

// Next is reached only on a refusal, whose reason follows an empty answer.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }

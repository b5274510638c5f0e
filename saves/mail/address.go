package mail

import (
	"fmt"
	netmail "net/mail"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"scrip/events"
)

// Address is a player's name and where their mail goes.
type Address struct {
	Name  events.Player `json:"name,omitzero"`
	Email string        `json:"email"`
}

// maxAddress is the longest address that SMTP carries.
const maxAddress = 254

// ParseAddress reads one address, with or without a name, and returns it bare.
func ParseAddress(typed string) (string, error) {
	parsed, err := netmail.ParseAddress(typed)
	// An address that needs quotes can hold anything, and no player has one.
	if err != nil || len(parsed.Address) > maxAddress || strings.ContainsAny(parsed.Address, " \t\"<>,\\") ||
		events.Printable(parsed.Address) != parsed.Address || !hasDomain(parsed.Address) {
		return "", fmt.Errorf("%.80q is not an email address such as ann@example.org", typed)
	}
	return parsed.Address, nil
}

func hasDomain(email string) bool {
	_, err := withASCIIDomain(email)
	return err == nil
}

// withASCIIDomain spells a domain such as müller.example as servers know it.
func withASCIIDomain(email string) (string, error) {
	at := strings.LastIndex(email, "@") + 1
	if isASCII(email[at:]) {
		return email, nil
	}
	ascii, err := idna.Lookup.ToASCII(email[at:])
	return email[:at] + ascii, err
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// onTheWire checks addresses, and gives them as a header and a server take them.
func onTheWire(addresses []Address) (wired []*netmail.Address, err error) {
	for _, a := range addresses {
		email, err := ParseAddress(a.Email)
		if err == nil {
			email, err = withASCIIDomain(email)
		}
		if err != nil {
			return nil, err
		}
		wired = append(wired, &netmail.Address{Name: events.Printable(string(a.Name)), Address: email})
	}
	return wired, nil
}

package mailsync

import (
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"scrip/saves/mail"
)

// Provider is where the mail of some addresses is kept.
type Provider struct {
	// IMAP and SMTP are each a host, or a host and its port.
	IMAP, SMTP string
	// OAuth is set if it takes no password.
	OAuth bool
	// Advice is what a new user has to know about logging in.
	Advice  string
	domains []string
}

const (
	appPassword = "It takes an app password, which you make in your account's security settings, and not your usual one."
	switchOn    = "Allow access by IMAP in its settings first."
)

var providers = []Provider{
	{"imap.gmail.com", "smtp.gmail.com", false, appPassword, []string{"gmail.com", "googlemail.com"}},
	{"outlook.office365.com", "smtp-mail.outlook.com", true, "It takes no password, only an OAuth token.",
		[]string{"outlook.com", "outlook.de", "outlook.fr", "hotmail.com", "hotmail.co.uk", "hotmail.de", "hotmail.fr", "live.com", "live.co.uk", "msn.com"}},
	{"imap.mail.yahoo.com", "smtp.mail.yahoo.com:465", false, appPassword, []string{"yahoo.com", "yahoo.co.uk", "yahoo.de", "yahoo.fr", "ymail.com"}},
	{"imap.aol.com", "smtp.aol.com:465", false, appPassword, []string{"aol.com"}},
	{"imap.mail.me.com", "smtp.mail.me.com", false, appPassword, []string{"icloud.com", "me.com", "mac.com"}},
	{"imap.fastmail.com", "smtp.fastmail.com:465", false, appPassword, []string{"fastmail.com", "fastmail.fm"}},
	{"imap.gmx.net", "mail.gmx.net", false, switchOn, []string{"gmx.net", "gmx.de", "gmx.at", "gmx.ch"}},
	{"imap.gmx.com", "mail.gmx.com", false, switchOn, []string{"gmx.com"}},
	{"imap.web.de", "smtp.web.de", false, switchOn, []string{"web.de"}},
}

// ProviderOf knows the servers for an address at a large provider.
func ProviderOf(address string) (Provider, bool) {
	domain := strings.ToLower(address[strings.LastIndex(address, "@")+1:])
	i := slices.IndexFunc(providers, func(p Provider) bool { return slices.Contains(p.domains, domain) })
	if i < 0 {
		return Provider{}, false
	}
	return providers[i], true
}

// SettingsText is a mail.toml for an address at this provider.
func (p Provider) SettingsText(address string) string {
	text := fmt.Sprintf("user = %q\n", address) + serverLines("", p.SMTP) + serverLines("imap_", p.IMAP)
	if p.OAuth {
		return text + fmt.Sprintf("auth = %q\n# A program that prints an access token:\n# password_command = [\"oama\", \"access\", %q]\n", mail.XOAuth2, address)
	}
	return text + "# A program that prints your password, so that you need not type it:\n# password_command = [\"pass\", \"show\", \"mail\"]\n"
}

func serverLines(prefix, server string) string {
	host, port, err := net.SplitHostPort(server)
	if number, notNumber := strconv.Atoi(port); err == nil && notNumber == nil {
		return fmt.Sprintf("%[1]shost = %[2]q\n%[1]sport = %[3]d\n", prefix, host, number)
	}
	return fmt.Sprintf("%shost = %q\n", prefix, server)
}

// MailboxBeside is the IMAP server of the large provider that has an SMTP server, or "".
func MailboxBeside(smtpHost string) string {
	for _, p := range providers {
		if host, _, _ := strings.Cut(p.SMTP, ":"); strings.EqualFold(host, smtpHost) {
			return p.IMAP
		}
	}
	return ""
}

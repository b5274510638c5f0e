package mail

// tlsConfig is empty in a browser, which cannot reach a mail server. Leaving out TLS and
// SMTP keeps the page small.
type tlsConfig struct{}

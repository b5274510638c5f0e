package mailbox

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/textproto"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"

	"scrip/events"
)

// UID numbers a mail in its folder. A later arrival has a higher one.
type UID uint32

// Head is what is known of a game's mail before it is downloaded.
type Head struct {
	UID  UID   `json:"uid"`
	Size int64 `json:"size"`
	// Game is the short id in its subject, such as 1a2b-3c4d. Only the content proves it.
	Game string `json:"game"`
	// From and Subject are the sender's word, made printable.
	From    string `json:"from"`
	Subject string `json:"subject"`
}

// Validity names the folder's numbering. When it changes, every UID is void.
func (b *Box) Validity() uint32 { return b.validity }

// tagStart starts the tag that mail.Subject writes.
const tagStart = "[scrip"

// Look lists the mails of games from a UID on, oldest first. It also returns the
// UID from which to look next time.
func (b *Box) Look(ctx context.Context, from UID) (heads []Head, next UID, err error) {
	next = max(from, 1)
	var found []imap.UID
	err = b.within(ctx, patience, func() error {
		// Some servers search only the mails that they have told of.
		if err := b.client.Noop().Wait(); err != nil {
			return err
		}
		select {
		case <-b.news:
		default:
		}
		matches, err := b.client.UIDSearch(&imap.SearchCriteria{
			UID:    []imap.UIDSet{{{Start: imap.UID(next), Stop: 0}}},
			Header: []imap.SearchCriteriaHeaderField{{Key: "Subject", Value: tagStart}},
		}, nil).Wait()
		if err == nil {
			found = matches.AllUIDs()
		}
		return err
	})
	// A range that is open at its end always holds the last mail.
	found = slices.DeleteFunc(found, func(uid imap.UID) bool { return UID(uid) < next })
	slices.Sort(found)
	// Servers limit the length of a command.
	const batch = 500
	for some := range slices.Chunk(found, batch) {
		if err == nil {
			heads, err = b.appendHeads(ctx, heads, some)
			next = UID(some[len(some)-1]) + 1
		}
	}
	slices.SortFunc(heads, func(a, b Head) int { return cmp.Compare(a.UID, b.UID) })
	return heads, next, err
}

func (b *Box) appendHeads(ctx context.Context, heads []Head, uids []imap.UID) ([]Head, error) {
	// A server may match by words, and so find "[script]" too.
	tag := regexp.MustCompile(`(?i)\[scrip[\s+]+([0-9a-f]{4}-[0-9a-f]{4})\]`)
	fields := &imap.FetchItemBodySection{Specifier: imap.PartSpecifierHeader, HeaderFields: []string{"From", "Subject"}, Peek: true}
	err := b.within(ctx, patience, func() error {
		mails, err := b.client.Fetch(imap.UIDSetNum(uids...),
			&imap.FetchOptions{UID: true, RFC822Size: true, BodySection: []*imap.FetchItemBodySection{fields}}).Collect()
		for _, m := range mails {
			if len(m.BodySection) == 0 {
				continue
			}
			// Whatever stands before a fault in the header is still returned.
			header, _ := textproto.NewReader(bufio.NewReader(bytes.NewReader(m.BodySection[0].Bytes))).ReadMIMEHeader()
			subject := decoded(header.Get("Subject"))
			if game := tag.FindStringSubmatch(subject); game != nil {
				heads = append(heads, Head{UID(m.UID), m.RFC822Size, strings.ToLower(game[1]), shown(decoded(header.Get("From"))), shown(subject)})
			}
		}
		return err
	})
	return heads, err
}

// decoded reads the encoded words of a header. The tag is ASCII, which nearly
// every character set spells alike, so an unknown one is read as it is.
func decoded(field string) string {
	words := mime.WordDecoder{CharsetReader: func(_ string, r io.Reader) (io.Reader, error) { return r, nil }}
	if text, err := words.DecodeHeader(field); err == nil {
		return text
	}
	return field
}

func shown(text string) string {
	return events.Printable(fmt.Sprintf("%.200s", strings.ToValidUTF8(text, "?")))
}

// Fetch downloads a mail. It returns nothing for one that has been deleted since.
func (b *Box) Fetch(ctx context.Context, h Head) (whole []byte, err error) {
	// The slowest line that is waited for, in bytes a second.
	const slowest = 10_000
	err = b.within(ctx, patience+time.Duration(h.Size/slowest)*time.Second, func() error {
		mails, err := b.client.Fetch(imap.UIDSetNum(imap.UID(h.UID)),
			&imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{{Peek: true}}}).Collect()
		for _, m := range mails {
			if len(m.BodySection) > 0 {
				whole = m.BodySection[0].Bytes
			}
		}
		if answer, ok := errors.AsType[*imap.Error](err); ok && answer.Code == "EXPUNGEISSUED" {
			return nil
		}
		return err
	})
	return whole, err
}

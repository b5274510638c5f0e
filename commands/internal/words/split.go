package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split breaks a line into words, and drops a # comment. Quotes and backslashes work as
// in a shell where they can be meant so, and are text elsewhere: the apostrophe of
// O'Brien, and the backslashes of C:\games. What a mail program or a word processor
// makes of spaces, quotes and the dashes of a flag is read as it was typed.
//
// Once startsText holds for the words so far, the rest is free text, as in a note.
// There a quote need not be closed, curly quotes and dashes stay as they are, and #
// starts a comment only before a space. StartsText may be nil.
func Split(line string, startsText func(words []string) bool) (words []string, err error) {
	s := splitter{rest: strings.Map(plainSpace, line), unclosed: map[rune]bool{}}
	for inText, hasFlags := false, true; ; {
		s.rest = strings.TrimLeft(s.rest, spaces)
		after, hashed := strings.CutPrefix(s.rest, "#")
		if s.rest == "" || hashed && (!inText || strings.IndexAny(after, spaces) == 0) {
			return words, nil
		}
		// A flag and its value are no part of the text.
		s.inText = inText && (!hasFlags || !IsFlag(s.rest) && !IsFlag(words[len(words)-1]))
		dashed := hasFlags && !s.inText && strings.IndexAny(s.rest[:min(len(s.rest), utf8.UTFMax)], Dashes+"-") == 0
		word, err := s.word()
		if err != nil {
			return nil, err
		}
		if dashed {
			word = PlainDashes(word)
		}
		words = append(words, word)
		hasFlags = hasFlags && word != "--"
		inText = inText || startsText != nil && startsText(words)
	}
}

const (
	spaces = " \t\r\n"
	// escapable is what a backslash may stand before to make it plain.
	escapable = spaces + "\"'\\#$`&|;<>()*?![]{}~,:=%"
	// Dashes are what a word processor puts in place of a hyphen, or of two.
	Dashes = "‐‑‒–—―−"
)

// closers gives the quotes that may end each kind of quotation.
var closers = map[rune]string{'"': `"`, '\'': "'", '“': `”“"`, '„': "“”", '”': "”", '‘': "’'"}

func plainSpace(r rune) rune {
	if unicode.Is(unicode.Zs, r) && r != '\u3000' {
		return ' '
	}
	return r
}

// PlainDashes restores the hyphens of a flag whose dashes a word processor has changed.
func PlainDashes(word string) string {
	name := strings.TrimLeft(word, Dashes+"-")
	if !strings.ContainsAny(word[:len(word)-len(name)], Dashes) || name == "" || name[0] >= utf8.RuneSelf || !unicode.IsLetter(rune(name[0])) {
		return word
	}
	return "--" + name
}

// Hyphened turns every dash into a hyphen, for a word that can hold no other kind.
func Hyphened(word string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(Dashes, r) {
			return '-'
		}
		return r
	}, word)
}

type splitter struct {
	rest   string
	inText bool
	// unclosed has the quotes that nothing in rest closes, so that no line is searched twice.
	unclosed map[rune]bool
}

// word reads runs of plain text and quotations up to the next space.
func (s *splitter) word() (string, error) {
	var word strings.Builder
	afterLetter := false
	for s.rest != "" && !strings.ContainsAny(s.rest[:1], spaces) {
		r, size := utf8.DecodeRuneInString(s.rest)
		if closers[r] == "" {
			run := s.plainRun()
			word.WriteString(run)
			afterLetter = endsInLetter(run)
			continue
		}
		quoted, ok := s.quotation(r, afterLetter)
		switch {
		case ok:
			word.WriteString(quoted)
		case !s.inText && (r == '"' || r == '\'' && !afterLetter):
			return "", Errorf("A quote is not closed: %.30s", s.rest)
		default:
			word.WriteRune(r)
			s.rest = s.rest[size:]
		}
		afterLetter = false
	}
	return word.String(), nil
}

// plainRun reads up to a space or a quote. Its backslashes are escapes only if all of them can be.
func (s *splitter) plainRun() (run string) {
	ends := func(r rune) bool { return closers[r] != "" || strings.ContainsRune(spaces, r) }
	end := strings.IndexFunc(s.rest, ends)
	if end < 0 {
		end = len(s.rest)
	}
	// A last backslash may make the space or the quote after it part of the run.
	if run = s.rest[:end]; !isDrive(s.rest) {
		if plain, ok := unescape(run); ok {
			run = plain
		} else if plain, ok := unescape(s.rest[:min(end+1, len(s.rest))]); ok {
			run, end = plain, end+1
		}
	}
	s.rest = s.rest[end:]
	return run
}

// isDrive reports whether text starts with the root of a drive, such as C:\, and a space.
func isDrive(text string) bool { return len(text) > 3 && text[1:4] == `:\ ` }

// quotation reads from an opening quote to its partner, or reports that it opens nothing.
func (s *splitter) quotation(quote rune, afterLetter bool) (text string, ok bool) {
	body := s.rest[utf8.RuneLen(quote):]
	isApostrophe := quote == '\'' && afterLetter && (s.inText || startsWithLetter(body))
	isCurly := quote >= utf8.RuneSelf
	if s.unclosed[quote] || isApostrophe || isCurly && (s.inText || afterLetter) {
		return "", false
	}
	end := closingQuote(body, quote)
	if end < 0 {
		s.unclosed[quote] = true
		return "", false
	}
	_, size := utf8.DecodeRuneInString(body[end:])
	text, s.rest = body[:end], body[end+size:]
	if quote != '"' {
		return text, true
	}
	if plain, escaped := unescape(text); escaped {
		return plain, true
	}
	return strings.ReplaceAll(text, `\"`, `"`), true
}

// closingQuote finds the end of a quotation, or gives -1.
func closingQuote(body string, quote rune) int {
	if quote == '"' {
		for i := 0; i < len(body); i++ {
			switch body[i] {
			case '"':
				return i
			case '\\':
				i++
			}
		}
		return strings.IndexByte(body, '"') // It follows a backslash, as in "C:\games\".
	}
	for i, r := range body {
		isApostrophe := (r == '\'' || r == '’') && endsInLetter(body[:i]) && startsWithLetter(body[i+utf8.RuneLen(r):])
		if strings.ContainsRune(closers[quote], r) && !isApostrophe {
			return i
		}
	}
	return -1
}

// unescape drops the backslashes, and reports whether each stood before something that may need one.
func unescape(text string) (plain string, ok bool) {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		if out.WriteString(before); !found {
			return out.String(), true
		}
		if after == "" || strings.IndexByte(escapable, after[0]) < 0 {
			return "", false
		}
		out.WriteByte(after[0])
		text = after[1:]
	}
}

func isLetter(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isLetter(r)
}

func endsInLetter(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return isLetter(r)
}

package events

import "bytes"

// AppendLoose adds a line's JSON to out, less what the lines before it give: its
// seq, prev and hash.
func (l *Line) AppendLoose(out []byte) []byte {
	loose := *l
	loose.Seq, loose.Prev, loose.Hash, loose.Sig = 0, Hash{}, Hash{}, nil
	text := loose.Append(nil)
	text = text[len(`{"seq":0,`) : len(text)-len(`,"hash":""}`)-2*len(Hash{})]
	out = append(append(out, '{'), text...)
	if len(l.Sig) > 0 {
		out = appendHex(out, `,"sig":"`, l.Sig)
	}
	return append(out, '}')
}

// DecodeLoose reads what AppendLoose wrote, and chains it after prev, or first if
// prev is nil. The error is a *Damage whose Line is for the caller to fill in.
func DecodeLoose(text []byte, prev *Line) (*Line, error) {
	if len(text) > MaxLineBytes {
		return nil, &Damage{Kind: Oversized, Reason: errTooLong.Error()}
	}
	members, ok := bytes.CutPrefix(text, []byte("{"))
	if !ok {
		return nil, &Damage{Kind: Malformed, Reason: "it is not a line of a log"}
	}
	line, err := withDecoder(func(d *decoder) (*Line, error) { return d.line(append([]byte(`{"seq":1,`), members...), nil) })
	if err != nil {
		return nil, asDamage(err)
	}
	line.Chain(prev)
	// What a log could not hold must not get into one.
	return Decode(line.Append(nil))
}

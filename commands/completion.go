package commands

import (
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/variants"
)

// Each script hands the finished words of the line to "completion --after",
// and offers file names if scrip has nothing better.
var completionScripts = map[string]string{
	"bash": `_scrip() {
  local IFS=$'\n'
  COMPREPLY=($(compgen -W "$(scrip completion --after -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)" -- "${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _scrip scrip
`,
	"zsh": `#compdef scrip
_scrip() {
  local -a offers
  offers=(${(f)"$(scrip completion --after -- "${(@)words[2,CURRENT-1]}" 2>/dev/null)"})
  compadd -a offers
  (( CURRENT > 2 )) && _files
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _scrip scrip
`,
	"fish": `complete -c scrip -n 'test (count (commandline -opc)) -eq 1' -f
complete -c scrip -a '(scrip completion --after -- (commandline -opc)[2..-1] 2>/dev/null)'
`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName scrip -ScriptBlock {
  param($word, $ast, $cursor)
  $before = @($ast.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  scrip completion --after '--' @before 2>$null | Where-Object { $_ -like "$word*" }
}
`,
}

func init() {
	register(verb{usage: usage{
		name: "completion", group: helping, args: "bash|zsh|fish|powershell",
		summary: "print the script that makes a shell complete commands",
		about: `Put the line for your shell in its start-up file:

  bash        eval "$(scrip completion bash)"
  zsh         eval "$(scrip completion zsh)"
  fish        scrip completion fish | source
  PowerShell  scrip completion powershell | Out-String | Invoke-Expression`,
		examples: []string{"completion bash"},
		flags: func() []cli.Flag {
			return []cli.Flag{&cli.BoolFlag{Name: "after", Usage: "list the words that may follow those after --"}}
		},
	}, run: completion})
}

func completion(c *call) error {
	if c.Bool("after") {
		for _, offer := range offersAfter(c.args) {
			c.out.Line("%s", offer)
		}
		return nil
	}
	if err := c.counted(c.args, 1, 1); err != nil {
		return err
	}
	shell, err := words.Match("shell", c.args[0], slices.Sorted(maps.Keys(completionScripts)))
	c.out.Printf("%s", completionScripts[shell])
	return err
}

// offersAfter lists only scrip's own words, never text from a log, since bash
// expands what it is offered.
func offersAfter(line []string) []string {
	// bash makes a word of the "=" in --game=FILE.
	line = slices.DeleteFunc(line, func(word string) bool { return word == "=" })
	v, rest, err := findVerb(line)
	if err != nil {
		return nil
	}
	if v.name == "help" {
		return commandNames()
	}
	flags := v.allFlags()
	if _, _, err := words.TakeFlags(rest, flags); err != nil {
		return valuesOf(rest[len(rest)-1], flags)
	}
	offers := words.FlagNames(flags)
	for _, u := range usages(v.name) {
		if strings.Contains(u.args, "TITLE") {
			offers = append(offers, titleNames()...)
		}
		for word := range strings.FieldsFuncSeq(u.args, func(r rune) bool { return strings.ContainsRune(" |[].", r) }) {
			if word[0] >= 'a' && word[0] <= 'z' {
				offers = append(offers, word)
			}
		}
	}
	return offers
}

// valuesOf lists what a flag may be followed by: the named variants, or the
// choices that its help spells out, as `yes|no|ask`.
func valuesOf(typed string, flags []cli.Flag) []string {
	if typed == "--variant" {
		return variants.Names()
	}
	for _, f := range flags {
		if text, ok := f.(*cli.StringFlag); ok && typed == "--"+text.Name {
			if quoted := strings.Split(text.Usage, "`"); len(quoted) > 1 && quoted[1] == strings.ToLower(quoted[1]) {
				return strings.Split(quoted[1], "|")
			}
		}
	}
	return nil
}

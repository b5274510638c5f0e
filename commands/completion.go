package commands

import (
	"maps"
	"slices"
	"strings"

	"scrip/commands/internal/verbs"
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

var completionVerb = &verbs.Verb{Usage: words.Usage{
	Name: "completion", Group: words.Helping, Syntax: "bash|zsh|fish|powershell",
	Summary: "print the script that makes a shell complete commands",
	About: `Put the line for your shell in its start-up file:

  bash        eval "$(scrip completion bash)"
  zsh         eval "$(scrip completion zsh)"
  fish        scrip completion fish | source
  PowerShell  scrip completion powershell | Out-String | Invoke-Expression`,
	Examples: []string{"completion bash"},
	Flags:    []words.Flag{{Name: "after", Kind: words.Switch, About: "list the words that may follow those after --"}},
}, Run: completion}

func completion(c *verbs.Call) error {
	if c.Bool("after") {
		// bash makes a word of the "=" in --game=FILE.
		line := slices.DeleteFunc(c.Args, func(word string) bool { return word == "=" })
		v, typed, err := findVerb(c.Verbs, line)
		if err != nil {
			return nil // Nothing may follow a line that names no command.
		}
		app := newApp(c.Console, typed)
		app.EnableBashCompletion = true
		return app.Run([]string{app.Name, v.Name, "--generate-bash-completion"})
	}
	if err := c.Counted(c.Args, 1, 1); err != nil {
		return err
	}
	shell, err := words.Match("shell", c.Args[0], slices.Sorted(maps.Keys(completionScripts)))
	c.Out.Printf("%s", completionScripts[shell])
	return err
}

// complete lists what may follow the words typed after a verb.
func complete(con *verbs.Console, v *verbs.Verb, typed []string) {
	for _, word := range wordsAfter(con, v, typed) {
		con.Out.Line("%s", word)
	}
}

// wordsAfter lists only scrip's own words, never text from a log, since bash
// expands what it is offered.
func wordsAfter(con *verbs.Console, v *verbs.Verb, typed []string) []string {
	if v.Name == "help" {
		return append(con.Verbs.Names(), titleNames()...)
	}
	flags := v.AllFlags()
	if _, _, err := words.TakeFlags(typed, flags); err != nil {
		return valuesOf(typed[len(typed)-1], flags)
	}
	found := words.FlagNames(flags)
	for _, u := range usages(verbs.List{v}) {
		for word := range strings.FieldsFuncSeq(u.Syntax, func(r rune) bool { return strings.ContainsRune(" |[].", r) }) {
			if word[0] >= 'a' && word[0] <= 'z' {
				found = append(found, word)
			} else if word == "TITLE" {
				found = append(found, titleNames()...)
			}
		}
	}
	return found
}

// valuesOf lists what a flag may be followed by: the named variants, or the
// choices that its help spells out, as `yes|no|ask`.
func valuesOf(typed string, flags []words.Flag) []string {
	if typed == "--variant" {
		return variants.Names()
	}
	for _, f := range flags {
		if choices := f.ValueName(); typed == "--"+f.Name && choices == strings.ToLower(choices) {
			return strings.Split(choices, "|")
		}
	}
	return nil
}

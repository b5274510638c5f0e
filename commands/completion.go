package commands

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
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
		return completeLine(c)
	}
	if err := c.Counted(c.Args, 1, 1); err != nil {
		return err
	}
	shell, err := words.Match("shell", c.Args[0], slices.Sorted(maps.Keys(completionScripts)))
	c.Out.Printf("%s", completionScripts[shell])
	return err
}

// completeLine has urfave/cli complete the line that follows "--after --".
func completeLine(c *verbs.Call) error {
	// bash makes a word of the "=" in --game=FILE.
	line := slices.DeleteFunc(c.Args, func(word string) bool { return word == "=" })
	v, typed, err := findVerb(c.Verbs, line)
	if err != nil {
		return nil // Nothing may follow a line that names no command.
	}
	app := newApp(c.Console, v, typed)
	app.EnableBashCompletion = true
	// The line may end in a flag that still lacks its value.
	flags, _, err := words.TakeFlags(line, verbs.GlobalFlags)
	if err != nil {
		flags, _, _ = words.TakeFlags(line[:len(line)-1], verbs.GlobalFlags)
	}
	return app.Run(slices.Concat([]string{app.Name, v.Name}, flags, []string{"--generate-bash-completion"}))
}

// complete prints what may follow the words typed after a verb. It offers only plain
// words, since bash expands what it is offered, and a log's names come from other people.
func complete(c *verbs.Call, v *verbs.Verb) {
	game, _ := c.Peek() // Without a game there are still the commands and their flags.
	if v.Name == "help" && c.Line == nil {
		v = nil // No command has been typed yet.
	}
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-+._/%", r)
	}
	for _, word := range c.Verbs.Complete(game, v, c.Line) {
		// A company's name may be typed without its &.
		if word = strings.ReplaceAll(word, "&", ""); !strings.ContainsFunc(word, isOdd) {
			c.Out.Line("%s", word)
		}
	}
}

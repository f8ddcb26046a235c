// Package cli is the resilvet command. Each subcommand has a file of its own.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/mattn/go-isatty"
)

// A command is the main job or a subcommand.
type command struct {
	name, args, summary string
	// setup declares the command's flags, and returns the function that runs it
	// on the remaining arguments.
	setup func(flags *flag.FlagSet) action
}

type action func(ctx context.Context, c console, args []string) error

// commands starts with the main job, which has no name.
var commands = []command{
	{"", "[flags] [packages]", "report faults; with no packages, in every module under this folder", setupLint},
	{"map", "[flags] [packages]", "show each retry and outbound call that resilvet sees", setupMap},
	{"baseline", "[flags] [packages]", "accept today's findings, so that only new ones are reported", setupBaseline},
	{"explain", "[RULE]", "describe a rule, or list them all", setupExplain},
	{"lsp", "[flags]", "run the language server, for editors", setupLSP},
	{"clean", "", "empty the cache", setupClean},
	{"version", "", "print the version", setupVersion},
}

// An exitCode ends a command that has already said all that there is to say.
type exitCode int

const (
	exitFindings exitCode = 1
	exitTrouble  exitCode = 2
)

func (e exitCode) Error() string { return fmt.Sprint("exit status ", int(e)) }

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd()))
}

// warn writes a line on standard error, whose failure has nowhere to be reported.
func (c console) warn(format string, args ...any) {
	_, _ = fmt.Fprintf(c.err, format+"\n", args...)
}

// Main runs the command and returns its exit code.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := console{stdin, stdout, stderr}
	var code exitCode
	if err := dispatch(ctx, c, args); err != nil && !errors.As(err, &code) {
		c.warn("resilvet: %v", err)
		code = exitTrouble
	}
	return int(code)
}

func dispatch(ctx context.Context, c console, args []string) error {
	cmd, args := choose(args)
	flags := flag.NewFlagSet("resilvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	run := cmd.setup(flags)
	args, err := parse(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return usage(c.out, cmd, flags)
	case err != nil:
		return fmt.Errorf("%w; run `resilvet help`", err)
	case cmd.args == "" && len(args) > 0:
		return fmt.Errorf("%s takes no arguments", cmd.name)
	}
	return run(ctx, c, args)
}

// choose takes the subcommand from the arguments. It is the first that is not a
// flag, so both `resilvet map -C dir` and `resilvet -C dir map` work.
func choose(args []string) (command, []string) {
	if len(args) > 0 {
		switch args[0] {
		case "help":
			args = slices.Concat(args[1:], []string{"-help"})
		case "-version", "--version":
			args = []string{"version"}
		}
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	commands[0].setup(flags)
	if flags.Parse(args) == nil && flags.NArg() > 0 {
		for _, cmd := range commands[1:] {
			if cmd.name == flags.Arg(0) {
				return cmd, slices.Concat(args[:len(args)-flags.NArg()], flags.Args()[1:])
			}
		}
	}
	return commands[0], args
}

// parse reads flags wherever they stand, and returns the other arguments.
func parse(flags *flag.FlagSet, args []string) ([]string, error) {
	var rest []string
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return rest, err
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

func usage(w io.Writer, cmd command, flags *flag.FlagSet) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	text := "Usage:\n"
	for _, other := range commands {
		if cmd.name == "" || cmd.name == other.name {
			text += fmt.Sprintf("  %s\t%s\n", other.synopsis(), other.summary)
		}
	}
	heading := "\nFlags:\n"
	flags.VisitAll(func(f *flag.Flag) {
		value, help := flag.UnquoteUsage(f)
		text += fmt.Sprintf("%s  -%s %s\t%s\n", heading, f.Name, value, help)
		heading = ""
	})
	if cmd.name == "" {
		text += "\nExit codes: 0, nothing found; 1, findings; 2, something could not be analysed.\n"
	}
	if _, err := io.WriteString(table, text); err != nil {
		return err
	}
	return table.Flush()
}

func (c command) synopsis() string {
	if c.name == "" {
		return "resilvet " + c.args
	}
	return "resilvet " + c.name + " " + c.args
}

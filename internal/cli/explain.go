package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
)

func setupExplain(*flag.FlagSet) action {
	return func(_ context.Context, c console, args []string) error {
		text := ruleList()
		if len(args) > 1 {
			return errors.New("explain takes one rule")
		}
		if len(args) == 1 {
			i := slices.Index(analyzers.Names(), args[0])
			if i < 0 {
				return config.Unknown("rule", args[0], analyzers.Names())
			}
			text = strings.TrimSpace(analyzers.All[i].Doc) + "\n"
		}
		_, err := io.WriteString(c.out, text)
		return err
	}
}

func ruleList() string {
	var standard, advice string
	for _, r := range analyzers.All {
		line := fmt.Sprintf("  %-15s%s\n", r.Name, r.Summary)
		if r.Advice {
			advice += line
		} else {
			standard += line
		}
	}
	return "On by default:\n" + standard + "\nAdvice, switched on with -checks:\n" + advice +
		"\nRun `resilvet explain RULE` for a rule's page.\n"
}

// Package plugin is resilvet as a module plugin of golangci-lint. Importing it
// registers the linter "resilvet".
package plugin

import (
	"os"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
)

func init() { register.Plugin("resilvet", New) }

// New returns the plugin for the settings in golangci-lint's configuration.
func New(settings any) (register.LinterPlugin, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	cfg, err := config.FromPlugin(dir, settings, analyzers.Names())
	if err != nil {
		return nil, err
	}
	suite, err := analyzers.NewSuite(cfg)
	if err != nil {
		return nil, err
	}
	return plugin{suite}, nil
}

type plugin struct{ suite *analyzers.Suite }

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	// golangci-lint keys its cached issues on the names of the analyzers, and
	// does not notice a change to .resilvet.yml or to a baseline.
	all := []*analysis.Analyzer{{
		Name: "resilvet_" + p.suite.Digest()[:16],
		Doc:  "put the settings in the key of cached results",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}}
	for _, r := range p.suite.Rules {
		// It would also make an issue of each related position, which no
		// //nolint on the finding's line could suppress.
		all = append(all, p.suite.Analyzer(r, func(d *analysis.Diagnostic) { d.Related = nil }))
	}
	return all, nil
}

package summary

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Many packages hide their one type behind an interface of their own, which their constructor
// returns. A value of such an interface holds that type, wherever it comes from.

// findImplementations records that type for each method of such an interface.
func (p *Program) findImplementations() {
	held, constructed := map[string][]string{}, map[string]bool{}
	for _, fn := range p.Funcs {
		for _, in := range fn.Instrs {
			face := in.Type.Name
			owner, _ := catalog.Split(face)
			if _, name := catalog.Split(in.Name); in.Op != sketch.Box || owner != p.Path || catalog.Imitating.In(name) {
				continue
			}
			if !slices.Contains(held[face], in.Name) {
				held[face] = append(held[face], in.Name)
			}
			constructed[face] = constructed[face] || len(fn.Sig.Results) > 0 && fn.Sig.Results[0].Name == face
		}
	}
	for face, types := range held {
		if len(types) == 1 && constructed[face] && p.own[face] != nil {
			p.implement(face, types[0])
		}
	}
}

func (p *Program) implement(face, typ string) {
	for _, method := range p.own[face].Uses {
		_, name := catalog.Split(method)
		body := p.own[typ+"."+name]
		if owner, _ := catalog.Split(method); owner == face && body != nil && body.Func != nil && body.Func.Reach != sketch.Inert {
			abstract := p.body(method)
			abstract.Implementation, abstract.Uses = typ, append(abstract.Uses, typ)
		}
	}
}

// Package catalog holds what resilvet knows of libraries, as tables.
//
// The model knows a few shapes, which shape.go defines: a value with settings,
// a callback run through policies, an effect sent through a client. The tables
// say which library function has which shape, and no other code names a library.
package catalog

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// Libraries lists every entry.
var Libraries = sync.OnceValue(func() []*Library {
	all := slices.Concat(standard, generators, retriers, breakers, failsafe, httpClients, servers, rpc, databases, redisClients, buckets, brokers, mailers, services, sdks, languageModels, goKit, resilvetRuntime)
	for _, lib := range all {
		for i := range lib.Types {
			lib.Types[i].library = lib
		}
		for i := range lib.Funcs {
			lib.Funcs[i].library = lib
		}
	}
	return all
})

type packageEntry struct {
	libraries []*Library
	covered   bool
}

var packages sync.Map // import path → packageEntry

func lookup(pkg string) packageEntry {
	if entry, ok := packages.Load(pkg); ok {
		return entry.(packageEntry)
	}
	entry := packageEntry{covered: IsStandard(pkg)}
	for _, lib := range Libraries() {
		if Matches(lib.Packages, pkg) {
			entry.libraries, entry.covered = append(entry.libraries, lib), true
		}
		for module := range strings.FieldsSeq(lib.Module) {
			entry.covered = entry.covered || pkg == module || strings.HasPrefix(pkg, module+"/")
		}
	}
	packages.Store(pkg, entry)
	return entry
}

// Covers reports whether the catalog speaks for a package, so that its code is never read.
func Covers(pkg string) bool { return lookup(pkg).covered }

// Lists reports whether the catalog has entries for a package, and does not merely pass over it.
func Lists(pkg string) bool { return len(lookup(pkg).libraries) > 0 }

// IsStandard reports whether a package belongs to the standard library. A path
// without a dot does not settle that, since a module may have one too.
func IsStandard(pkg string) bool {
	first, _, _ := strings.Cut(pkg, "/")
	return slices.Contains(standardRoots, first)
}

var standardRoots = strings.Fields(`archive bufio builtin bytes cmp compress container context crypto database debug
	embed encoding errors expvar flag fmt go hash html image index internal io iter log maps math mime net os path plugin
	reflect regexp runtime simd slices sort strconv strings structs sync syscall testing text time unicode unique unsafe
	uuid vendor weak`)

// FindFunc returns the entry of a function or method, or nil. last names the
// type of its last parameter.
func FindFunc(pkg, receiver, name, last string) *Func {
	for _, lib := range lookup(pkg).libraries {
		for i := range lib.Funcs {
			if f := &lib.Funcs[i]; f.Describes(receiver, name, last) {
				return f
			}
		}
	}
	return nil
}

// Describes reports whether the entry is for a function or method of one of its library's packages.
func (f *Func) Describes(receiver, name, last string) bool {
	return (f.On == "") == (receiver == "") && (f.On == "" || Matches(f.On, receiver)) && Matches(f.Names, name) && strings.HasSuffix(last, f.Last)
}

var typesByName sync.Map // "path.Type" → *Type

// FindType returns the entry of the type "path.Type", or nil.
func FindType(symbol string) *Type {
	if t, ok := typesByName.Load(symbol); ok {
		return t.(*Type)
	}
	var found *Type
	pkg, name := Split(symbol)
	for _, lib := range lookup(pkg).libraries {
		if i := slices.IndexFunc(lib.Types, func(t Type) bool { return Matches(t.Names, name) }); i >= 0 {
			found = &lib.Types[i]
			break
		}
	}
	typesByName.Store(symbol, found)
	return found
}

// FindVar returns the entry of the package variable "path.Name".
func FindVar(symbol string) (Func, bool) {
	pkg, name := Split(symbol)
	for _, lib := range lookup(pkg).libraries {
		if v, ok := lib.Vars[name]; ok {
			v.library = lib
			return v, true
		}
	}
	return Func{}, false
}

// FindError returns the outcomes that an error variable or type stands for.
func FindError(symbol string) (Outcomes, bool) {
	if set, ok := errorInterfaces[symbol]; ok {
		return set, true
	}
	pkg, name := Split(symbol)
	for _, lib := range lookup(pkg).libraries {
		if set, ok := lib.Errors[name]; ok {
			return set, true
		}
	}
	return 0, false
}

// Slot returns the setting that a field of the type "path.Type" holds, or else its name.
func Slot(owner, field string) string {
	if t := FindType(owner); t != nil {
		return cmp.Or(t.Fields[field], t.Fields["*"], field)
	}
	return field
}

// Notable reports whether code that imports pkg and selects name may build a
// client, apply a policy, make a key or cause an effect.
func Notable(pkg, name string) bool {
	for _, lib := range lookup(pkg).libraries {
		for _, f := range lib.Funcs {
			if (f.Send != nil && f.Send.Protocol != Dial || f.Run.Kind != NoSource || f.New != "" && f.Op == NoOp) && f.Names != "*" && Matches(f.Names, name) {
				return true
			}
		}
	}
	return false
}

// NoReturn reports whether a function ends the process or the goroutine.
func NoReturn(pkg, name string) bool {
	switch pkg {
	case "os":
		return name == "Exit"
	case "runtime":
		return name == "Goexit"
	case "log", "github.com/sirupsen/logrus", "k8s.io/klog/v2", "github.com/golang/glog", "go.uber.org/zap":
		return Matches("Fatal* Panic* Exit*", name)
	}
	return false
}

// Split cuts a symbol before its last name: "path.Type" gives "path" and "Type".
func Split(symbol string) (outer, name string) {
	if outer, name, found := strings.CutLast(symbol, "."); found {
		return outer, name
	}
	return "", symbol
}

// Equips reports whether a library's type can be a client, a policy, a handler or their settings.
func Equips(symbol string) bool {
	pkg, name := Split(symbol)
	if IsStandard(pkg) {
		return FindType(symbol) != nil || pkg == "net/http" && Matches("RoundTripper Handler HandlerFunc", name)
	}
	return slices.ContainsFunc(lookup(pkg).libraries, func(lib *Library) bool { return len(lib.Types) > 0 })
}

// IsConnection reports whether a library's type is one that commands or messages are sent through.
func IsConnection(symbol string) bool {
	pkg, name := Split(symbol)
	return slices.ContainsFunc(lookup(pkg).libraries, func(lib *Library) bool {
		return slices.ContainsFunc(lib.Funcs, func(f Func) bool {
			return f.Send != nil && f.Send.Protocol != HTTP && f.New == "" && Matches(f.On, name)
		})
	})
}

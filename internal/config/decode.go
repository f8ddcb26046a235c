package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A decoder fills a Config from YAML, and collects every fault with its line.
type decoder struct {
	source string // names the settings in errors
	rules  []string
	faults []error
}

func (d *decoder) config(node *yaml.Node, cfg *Config) (*Config, error) {
	// A newer format may have any keys, so its version is all that we can judge.
	var head struct{ Version yaml.Node }
	var format int
	if node.Decode(&head) == nil && head.Version.Decode(&format) == nil && format > version {
		d.fault(&head.Version, fmt.Errorf("these settings have version %d and this resilvet reads up to %d; upgrade resilvet", format, version))
	} else {
		d.decode(node, "the settings", reflect.ValueOf(cfg).Elem())
	}
	if len(d.faults) > 0 {
		return nil, errors.Join(d.faults...)
	}
	return cfg, nil
}

// decode stores in out the node that is the value of key, or an item of it.
func (d *decoder) decode(node *yaml.Node, key string, out reflect.Value) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	before := len(d.faults)
	switch kind := out.Kind(); {
	case isNull(node):
		return
	case kind == reflect.Struct && node.Kind == yaml.MappingNode:
		d.decodeFields(node, out)
	case kind == reflect.Slice && node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			if isNull(item) {
				d.fault(item, fmt.Errorf("%s has an empty item", key))
			}
			value := reflect.New(out.Type().Elem()).Elem()
			d.decode(item, key, value)
			out.Set(reflect.Append(out, value))
		}
	case kind == reflect.Struct, kind == reflect.Slice,
		kind == reflect.Int && node.ShortTag() == "!!float" && strings.Contains(node.Value, "."), // yaml would round it
		node.Decode(out.Addr().Interface()) != nil:
		d.fault(node, fmt.Errorf("%s: expected %s, found %s", key, kindNames[kind], describe(node)))
	}
	if len(d.faults) == before {
		if err := d.validate(key, out.Interface()); err != nil {
			d.fault(node, err)
		}
	}
}

func (d *decoder) decodeFields(node *yaml.Node, out reflect.Value) {
	var values map[string]yaml.Node
	if err := node.Decode(&values); err != nil { // applies merge keys and refuses repeated ones
		d.faults = append(d.faults, d.syntaxError(err))
		return
	}
	fields := fieldsOf(out.Type())
	inOrder := func(a, b string) int { return cmp.Or(values[a].Line-values[b].Line, cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(values), inOrder) {
		value := values[key]
		if field, ok := fields[key]; ok {
			d.decode(&value, key, out.FieldByIndex(field.Index))
			continue
		}
		at := &value // unless it was merged in, the key itself has the better line
		for pair := range slices.Chunk(node.Content, 2) {
			if pair[0].Value == key {
				at = pair[0]
			}
		}
		d.fault(at, Unknown("key", key, slices.Sorted(maps.Keys(fields))))
	}
}

// fieldsOf returns a struct's settings by their keys.
func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	fields := map[string]reflect.StructField{}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" {
			fields[key] = field
		}
	}
	return fields
}

func (d *decoder) fault(node *yaml.Node, err error) {
	place := d.source
	// Settings that were converted to YAML have no lines of their own.
	if node.Line > 0 {
		place = fmt.Sprintf("%s:%d", place, node.Line)
	}
	d.faults = append(d.faults, fmt.Errorf("%s: %w", place, err))
}

var parserPrefix = regexp.MustCompile(`^(?:yaml: )?(?:unmarshal errors:\s+)?(?:line (\d+): )?`)

// syntaxError puts a parser's error in the form file:line: message.
func (d *decoder) syntaxError(err error) error {
	prefix := parserPrefix.FindStringSubmatch(err.Error())
	place := strings.TrimSuffix(d.source+":"+prefix[1], ":")
	return fmt.Errorf("%s: %s", place, strings.TrimPrefix(err.Error(), prefix[0]))
}

func isNull(node *yaml.Node) bool { return node.IsZero() || node.ShortTag() == "!!null" }

var kindNames = map[reflect.Kind]string{
	reflect.Struct: "keys with values",
	reflect.Slice:  "a list",
	reflect.String: "text",
	reflect.Int:    "a whole number",
	reflect.Bool:   "true or false",
}

func describe(node *yaml.Node) string {
	switch node.Kind {
	case yaml.MappingNode:
		return kindNames[reflect.Struct]
	case yaml.SequenceNode:
		return kindNames[reflect.Slice]
	default:
		return fmt.Sprintf("%q", node.Value)
	}
}

package config

import (
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

func publishedSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../../resilvet.schema.json")
	require.NoError(t, err)
	return schema
}

func items(schema *jsonschema.Schema, key string) *jsonschema.Schema {
	return schema.Properties[key].Items.(*jsonschema.Schema)
}

func validate(t *testing.T, schema *jsonschema.Schema, text string) error {
	t.Helper()
	var value any
	require.NoError(t, yaml.Unmarshal([]byte(text), &value))
	return schema.Validate(value)
}

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func TestSchemaHasEveryKeyAndValue(t *testing.T) {
	schema := publishedSchema(t)
	function := items(schema, "functions")
	assert.Equal(t, keys(fieldsOf(reflect.TypeFor[Config]())), keys(schema.Properties))
	assert.Equal(t, keys(fieldsOf(reflect.TypeFor[Function]())), keys(function.Properties))
	assert.ElementsMatch(t, functionKinds, function.Properties["is"].Enum.Values)
	assert.ElementsMatch(t, policies, items(schema, "policy-order").Enum.Values)
	for key, form := range forms {
		text, ok := function.Properties[key]
		if !ok {
			text = items(schema, key)
		}
		assert.Equal(t, form.pattern.String(), text.Pattern.String(), key)
	}
}

func TestSchemaRefusesWhatLoadRefuses(t *testing.T) {
	schema := publishedSchema(t)
	for text := range faulty {
		assert.Error(t, validate(t, schema, text), text)
	}
}

func TestDocumentedSettingsAreValidAndComplete(t *testing.T) {
	page, err := os.ReadFile("../../docs/configuration.md")
	require.NoError(t, err)
	schema := publishedSchema(t)
	examples := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllSubmatch(page, -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		text := string(example[1])
		assert.NoError(t, validate(t, schema, text), text)
		_, err := Load(tree(t, map[string]string{".resilvet.yml": text}), "", rules)
		assert.NoError(t, err, text)
	}
	for key := range schema.Properties {
		assert.Contains(t, string(page), "| `"+key+"` |")
	}
}

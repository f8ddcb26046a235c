package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWebhookIDIsAKeyOnlyAsAHeader(t *testing.T) {
	for name, want := range map[string]KeyStrength{
		"webhook-id": SureKey,
		"Webhook-Id": SureKey,
		"svix-id":    SureKey,
		"WebhookID":  NotKey,
		"webhook_id": NotKey,
	} {
		assert.Equal(t, want, KeyName(name), name)
	}
}

func TestAnEventsIDMayBeAKey(t *testing.T) {
	for name, want := range map[string]KeyStrength{
		"Ce-Id":             MaybeKey,
		"X-Acme-Delivery":   MaybeKey,
		"X-GitHub-Delivery": MaybeKey,
		"IncidentKey":       MaybeKey,
		"HomeDelivery":      NotKey,
	} {
		assert.Equal(t, want, KeyName(name), name)
	}
}

func TestWords(t *testing.T) {
	for text, want := range map[string][]string{
		"newHTTPClient":   {"new", "http", "client"},
		"/v1/orders/{id}": {"v", "orders", "id"},
		"créerÉtat":       {"créer", "état"},
		"ID":              {"id"},
		"42":              nil,
	} {
		assert.Equal(t, want, Words(text), text)
	}
}

func TestMatches(t *testing.T) {
	for name, want := range map[string]bool{"Get": true, "LPush": true, "XPush": false, "SetNXAt": true, "Set": false, "Getter": false, "": false} {
		assert.Equal(t, want, Matches("Get [LR]Push Set*At", name), name)
	}
}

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

package safety

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

func post(url string, senders ...string) Request {
	return Request{Methods: []string{"POST"}, URL: url, Senders: senders}
}

func TestOfRequestByMethod(t *testing.T) {
	for methods, want := range map[string]model.Safety{
		"":           model.Unresolved,
		"GET":        model.Read,
		"GET HEAD":   model.Read,
		"PUT":        model.Safe,
		"GET DELETE": model.Safe,
		"POST":       model.Unsafe,
		"POST PATCH": model.Unsafe,
		"GET POST":   model.Unresolved,
	} {
		assert.Equal(t, want, safetyOf(Request{Methods: strings.Fields(methods), URL: "…/orders"}), methods)
	}
}

func TestOfRequestByURL(t *testing.T) {
	for want, urls := range map[model.Safety][]string{
		model.Read: {"…/orders/search", "…/api/v0/id", "…/logs/_search", "…/graphql", "…/client/getticket", "…/v1/embeddings", "…/v1/rates", "…/api?Action=DescribeInstances", "…/events?filter=push", "…/chats/stream"},
		model.Safe: {
			"…/system/restart", "…/db/override", "…/files/overwrite",
			"…/oauth/token", "…/login", "…/orders/…/cancel", "…/holds/…/void", "…/uploads/…/parts/…", "…/jobs/…/heartbeat", "…/mount/unmount", "…/agents/enroll", "…/repos/…/issues/…/labels",
			"…/transfers/…/commit", "…/products/_doc/…", "…/flush-quota", "…/issue/…/transitions", "…/jobs/…/oidc/tokens", "…/auth/challenge", "…/release?name=…", "…/cluster/join", "…/repos/…/statuses/…",
		},
		model.Unsafe: {
			"…", "…/v1/labels", "…/commit", "…/clear-payment", "…/products/_doc", "…/charges", "…/issues/…/comments", "…/messages/send", "…/lists/…/items", "…/api?Action=CreateInstance",
			"https://search.example.com/orders", "…/orders?next=/search",
		},
	} {
		for _, url := range urls {
			assert.Equal(t, want, safetyOf(post(url)), url)
		}
	}
}

func TestOfRequestBySender(t *testing.T) {
	assert.Equal(t, model.Read, safetyOf(post("…", "post", "ListFiles")))
	assert.Equal(t, model.Safe, safetyOf(post("…", "send", "refreshToken")))
	assert.Equal(t, model.Read, safetyOf(post("…", "Allowed")))
	assert.Equal(t, model.Unsafe, safetyOf(post("…", "authorizedPost")))
	assert.Equal(t, model.Unresolved, safetyOf(post("…/products/_bulk", "Add")))
	assert.Equal(t, model.Unsafe, safetyOf(post("…", "post", "CreateOrder", "Sync")))
	assert.Equal(t, model.Unsafe, safetyOf(post("…/orders", "post", "Sync")), "a POST to a collection adds to it")
	assert.Equal(t, model.Unsafe, safetyOf(post("…/send", "GetReceipt")), "the URL outranks the sender")
}

func TestOfRequestByPayload(t *testing.T) {
	for text, want := range map[string]model.Safety{
		"query Orders { orders { id } }": model.Read,
		`{"query": "query { me }"}`:      model.Read,
		"mutation ($id: ID!) { pay }":    model.Unsafe,
		"grant_type":                     model.Safe,
		"PartNumber":                     model.Safe,
		"query the warehouse":            model.Unsafe,
	} {
		r := post("…")
		r.Hints = Hints(text)
		assert.Equal(t, want, safetyOf(r), text)
	}
	r := post("…/graphql")
	r.Hints = Mutation
	assert.Equal(t, model.Unsafe, safetyOf(r), "the payload outranks the URL")
}

func TestHints(t *testing.T) {
	for text, want := range map[string]flow.Bits{
		"text/event-stream": Lingering,
		"/pods?watch=true":  Lingering,
		"/logs/tail":        Lingering,
		"follow":            Lingering,
		"chunked":           Lingering,
		"/pods?watch=false": 0,
		"/streams/settings": 0,
		"$inc":              Increment,
		"$set":              0,
		"$ne":               Guard,
	} {
		assert.Equal(t, want, Hints(text), text)
	}
}

func TestOfMethodName(t *testing.T) {
	for name, want := range map[string]model.Safety{
		"/shop.v1.Orders/GetOrder": model.Read,
		"BatchGetItems":            model.Read,
		"CreateChatCompletion":     model.Read,
		"CreateChat":               model.Unsafe,
		"DeleteOrder":              model.Safe,
		"CreateOrUpdateOrder":      model.Safe,
		"CreateIfNotExists":        model.Safe,
		"/shop.v1.Search/SendMail": model.Unsafe,
		"CreateOrder":              model.Unsafe,
		"Address":                  model.Unresolved,
		"Settle":                   model.Unresolved,
	} {
		assert.Equal(t, want, OfMethodName(name), name)
	}
}

func TestPartsOfAURL(t *testing.T) {
	for _, test := range []struct{ url, host, target string }{
		{"https://pay.example.com/charges?id=…", "pay.example.com", "/charges"},
		{"https://pay.example.com:8443/", "pay.example.com", "pay.example.com"},
		{"https://pay.example.com…", "pay.example.com", "pay.example.com"},
		{"https://pay.example.com?id=…", "pay.example.com", "pay.example.com"},
		{"https://user:secret@pay.example.com", "pay.example.com", "pay.example.com"},
		{"https://….example.com/charges", "", "/charges"},
		{"…/orders/…/items", "", "/orders/…/items"},
		{"…/login?next=https://shop.example.com/cart", "", "/login"},
		{"./orders", "", "/orders"},
		{"…", "", ""},
	} {
		assert.Equal(t, test.host, Host(test.url), test.url)
		assert.Equal(t, test.target, Target(test.url), test.url)
	}
}

func TestLingers(t *testing.T) {
	assert.True(t, Lingers("Client.WatchPods"))
	assert.True(t, Lingers("startLongPoll"))
	assert.False(t, Lingers("Client.Details"))
	assert.False(t, Lingers("upstream"))
	assert.False(t, Lingers("followRedirects"))
}

func safetyOf(r Request) model.Safety {
	safety, _ := OfRequest(r)
	return safety
}

func TestOfRequestSaysWhenItPresumes(t *testing.T) {
	_, presumed := OfRequest(post("…"))
	assert.True(t, presumed, "only the method speaks of a write")
	_, presumed = OfRequest(post("…/messages/send"))
	assert.False(t, presumed)
}

func TestOfRequestInAnUpload(t *testing.T) {
	assert.Equal(t, model.Safe, safetyOf(post("…/files", "post", "initUpload")), "a session that is not used lapses")
	assert.Equal(t, model.Unsafe, safetyOf(post("…/files", "post", "finishUpload")))
	assert.Equal(t, model.Unsafe, safetyOf(post("…/files", "post", "initTransfer")))
}

func TestOfRequestBySenderWithTheNounFirst(t *testing.T) {
	assert.Equal(t, model.Read, safetyOf(post("…", "post", "SecretList")))
	assert.Equal(t, model.Unsafe, safetyOf(post("…", "post", "SecretListCreate")))
}

func TestEchoAwaitsReadiness(t *testing.T) {
	assert.True(t, AwaitsReadiness("client.Echo"))
	assert.False(t, AwaitsReadiness("client.Commit"))
}

// Package bot is part of a tree that is reported: a hedge can send the addComment mutation twice.
package bot

import (
	"bytes"
	"context"

	"example.com/cases/unsaferetry/mutation_from_importer/bad/gql"
)

const (
	issueDoc   = `query Issue($id: ID!) { node(id: $id) { ... on Issue { locked } } }`
	commentDoc = `
mutation Comment($id: ID!, $body: String!) {
  addComment(input: {subjectId: $id, body: $body}) { subject { id } }
}`
)

func Reply(ctx context.Context, c *gql.Client, id, text string) error {
	state, err := c.Fast(ctx, gql.Op{Query: issueDoc, Variables: map[string]any{"id": id}})
	if err != nil {
		return err
	}
	if bytes.Contains(state, []byte(`"locked":true`)) {
		return nil
	}
	_, err = c.Fast(ctx, gql.Op{Query: commentDoc, Variables: map[string]any{"id": id, "body": text}}) // want `POST /graphql is tried up to 3 times by the failsafe-go hedge with no idempotency key`
	return err
}

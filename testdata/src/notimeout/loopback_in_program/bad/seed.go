// Command seed sends to a server elsewhere.
package main

import (
	"context"
	"log"
	"net/http"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

const endpoint = "https://staging.example.com"

func main() {
	_, err := http.Post(endpoint+"/orders", "text/plain", nil) // want `POST /orders can wait for ever`
	log.Print(err)
	queues := sqs.NewFromConfig(aws.Config{}, func(o *sqs.Options) { o.BaseEndpoint = aws.String(endpoint) }) // want `can wait for ever`
	log.Print(queues.ListQueues(context.Background(), &sqs.ListQueuesInput{}))
}

package lattice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/endpointcreds"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
)

const ecsAgent = "169.254.170.2"

// credentialAgents are where ECS and EKS Pod Identity hand out credentials over plain HTTP.
var credentialAgents = []string{ecsAgent, "169.254.170.23", "fd00:ec2::23", "localhost"}

// credentialsFor picks among three providers. The SDK's default chain is not used: it ends at instance
// metadata, which would lend the operator the node's role.
func credentialsFor(s Settings, client aws.HTTPClient) aws.CredentialsProvider {
	tokenFile, role := os.Getenv("AWS_WEB_IDENTITY_TOKEN_FILE"), os.Getenv("AWS_ROLE_ARN")
	agent := os.Getenv("AWS_CONTAINER_CREDENTIALS_FULL_URI")
	if path := os.Getenv("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"); path != "" {
		agent = "http://" + ecsAgent + path
	}

	var provider aws.CredentialsProvider
	switch {
	case s.Keys != Keys{}:
		return credentials.NewStaticCredentialsProvider(s.Keys.AccessKeyID, s.Keys.SecretAccessKey, s.Keys.SessionToken)
	case tokenFile != "" && role != "":
		tokens := sts.New(sts.Options{
			Region: s.Region, BaseEndpoint: optional(os.Getenv("AWS_ENDPOINT_URL_STS")), HTTPClient: client, Retryer: aws.NopRetryer{},
		})
		provider = stscreds.NewWebIdentityRoleProvider(tokens, role, stscreds.IdentityTokenFile(tokenFile), func(o *stscreds.WebIdentityRoleOptions) {
			o.RoleSessionName = cmp.Or(os.Getenv("AWS_ROLE_SESSION_NAME"), "millrace")
		})
	case agent == "":
		return noCredentials("set spec.lattice.credentialsSecret, or give the operator's service account an IAM role")
	case !trustedAgent(agent):
		return noCredentials("AWS_CONTAINER_CREDENTIALS_FULL_URI must be an https URL, or name loopback or the agent of ECS or EKS")
	default:
		provider = endpointcreds.New(agent, func(o *endpointcreds.Options) {
			o.HTTPClient, o.Retryer = client, aws.NopRetryer{}
			o.AuthorizationTokenProvider = endpointcreds.TokenProviderFunc(agentToken)
		})
	}
	return aws.NewCredentialsCache(provider, func(o *aws.CredentialsCacheOptions) { o.ExpiryWindow = 5 * time.Minute })
}

func noCredentials(advice string) aws.CredentialsProviderFunc {
	return func(context.Context) (aws.Credentials, error) { return aws.Credentials{}, errors.New(advice) }
}

func trustedAgent(agent string) bool {
	u, err := url.Parse(agent)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(u.Hostname())
	return u.Scheme == "https" || u.Scheme == "http" && (address.IsLoopback() || slices.Contains(credentialAgents, u.Hostname()))
}

// agentToken reads the file each time, since the kubelet rotates it.
func agentToken() (string, error) {
	file := os.Getenv("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE")
	if file == "" {
		return os.Getenv("AWS_CONTAINER_AUTHORIZATION_TOKEN"), nil
	}
	token, err := os.ReadFile(file) //nolint:gosec // The operator's own environment names the file.
	if err != nil {
		return "", fmt.Errorf("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE: %s", rootCause(err))
	}
	return strings.TrimSpace(string(token)), nil
}

package lattice

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/ec2rolecreds"
	"github.com/aws/aws-sdk-go-v2/credentials/endpointcreds"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
)

// credentialsFor returns the static keys, or else the SDK's default chain. That chain ends at instance metadata,
// which would give the operator the node's role, so this step is off unless the environment turns it on.
func credentialsFor(s Settings, client aws.HTTPClient) aws.CredentialsProvider {
	if s.Keys != (Keys{}) {
		return credentials.NewStaticCredentialsProvider(s.Keys.AccessKeyID, s.Keys.SecretAccessKey, s.Keys.SessionToken)
	}
	metadata := imds.ClientDisabled
	if strings.EqualFold(os.Getenv("AWS_EC2_METADATA_DISABLED"), "false") {
		metadata = imds.ClientEnabled
	}
	loaded, err := config.LoadDefaultConfig(context.Background(),
		config.WithRegion(s.Region),
		config.WithHTTPClient(client),
		config.WithRetryer(func() aws.Retryer { return aws.NopRetryer{} }),
		config.WithEC2IMDSClientEnableState(metadata),
		config.WithDefaultsMode(aws.DefaultsModeLegacy), // The mode "auto" asks instance metadata even when that is off.
		config.WithEndpointCredentialOptions(func(o *endpointcreds.Options) {
			o.HTTPClient = client
			if file := o.AuthorizationTokenProvider; file != nil { // The SDK refuses a token file that ends in a line break.
				o.AuthorizationTokenProvider = endpointcreds.TokenProviderFunc(func() (string, error) {
					token, err := file.GetToken()
					return strings.TrimSpace(token), err
				})
			}
		}),
		config.WithWebIdentityRoleCredentialOptions(func(o *stscreds.WebIdentityRoleOptions) {
			o.RoleSessionName = cmp.Or(o.RoleSessionName, "millrace")
		}),
		config.WithCredentialsCacheOptions(func(o *aws.CredentialsCacheOptions) { o.ExpiryWindow = 5 * time.Minute }),
	)
	if metadata == imds.ClientDisabled && aws.IsCredentialsProvider(loaded.Credentials, &ec2rolecreds.Provider{}) {
		err = errors.New(cmp.Or(s.Advice, "set spec.lattice.credentialsSecret, or give the operator's service account an IAM role"))
	}
	if err != nil {
		return aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) { return aws.Credentials{}, err })
	}
	return loaded.Credentials
}

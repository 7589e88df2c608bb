package main

import (
	"context"

	proto "github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// server accepts everything and remembers nothing. Calls that no export causes reach the nil interface, and panic.
type server struct {
	proto.ProviderServer
	schema *proto.GetProviderSchemaResponse
}

func (s *server) GetProviderSchema(context.Context, *proto.GetProviderSchemaRequest) (*proto.GetProviderSchemaResponse, error) {
	return s.schema, nil
}

func (s *server) GetResourceIdentitySchemas(context.Context, *proto.GetResourceIdentitySchemasRequest) (*proto.GetResourceIdentitySchemasResponse, error) {
	return &proto.GetResourceIdentitySchemasResponse{}, nil
}

func (s *server) GetFunctions(context.Context, *proto.GetFunctionsRequest) (*proto.GetFunctionsResponse, error) {
	return &proto.GetFunctionsResponse{}, nil
}

func (s *server) ValidateProviderConfig(_ context.Context, request *proto.ValidateProviderConfigRequest) (*proto.ValidateProviderConfigResponse, error) {
	return &proto.ValidateProviderConfigResponse{PreparedConfig: request.Config}, nil
}

func (s *server) ConfigureProvider(context.Context, *proto.ConfigureProviderRequest) (*proto.ConfigureProviderResponse, error) {
	return &proto.ConfigureProviderResponse{}, nil
}

func (s *server) StopProvider(context.Context, *proto.StopProviderRequest) (*proto.StopProviderResponse, error) {
	return &proto.StopProviderResponse{}, nil
}

func (s *server) ValidateResourceConfig(context.Context, *proto.ValidateResourceConfigRequest) (*proto.ValidateResourceConfigResponse, error) {
	return &proto.ValidateResourceConfigResponse{}, nil
}

func (s *server) ValidateDataResourceConfig(context.Context, *proto.ValidateDataResourceConfigRequest) (*proto.ValidateDataResourceConfigResponse, error) {
	return &proto.ValidateDataResourceConfigResponse{}, nil
}

func (s *server) UpgradeResourceState(_ context.Context, request *proto.UpgradeResourceStateRequest) (*proto.UpgradeResourceStateResponse, error) {
	schema := s.schema.ResourceSchemas[request.TypeName]
	state := must(request.RawState.Unmarshal(schema.ValueType()))
	return &proto.UpgradeResourceStateResponse{UpgradedState: encode(schema, state)}, nil
}

func (s *server) ReadResource(_ context.Context, request *proto.ReadResourceRequest) (*proto.ReadResourceResponse, error) {
	return &proto.ReadResourceResponse{NewState: request.CurrentState}, nil
}

func (s *server) PlanResourceChange(_ context.Context, request *proto.PlanResourceChangeRequest) (*proto.PlanResourceChangeResponse, error) {
	planned := request.ProposedNewState
	if must(request.PriorState.IsNull()) {
		schema := s.schema.ResourceSchemas[request.TypeName]
		planned = encode(schema, withComputedUnknown(schema, decode(schema, planned)))
	}
	return &proto.PlanResourceChangeResponse{PlannedState: planned}, nil
}

func (s *server) ApplyResourceChange(_ context.Context, request *proto.ApplyResourceChangeRequest) (*proto.ApplyResourceChangeResponse, error) {
	state := request.PlannedState
	if !must(state.IsNull()) {
		schema := s.schema.ResourceSchemas[request.TypeName]
		state = encode(schema, withUnknownInvented(schema, decode(schema, state), unique))
	}
	return &proto.ApplyResourceChangeResponse{NewState: state}, nil
}

func (s *server) ReadDataSource(_ context.Context, request *proto.ReadDataSourceRequest) (*proto.ReadDataSourceResponse, error) {
	schema := s.schema.DataSourceSchemas[request.TypeName]
	state := withUnknownInvented(schema, withComputedUnknown(schema, decode(schema, request.Config)), stable)
	return &proto.ReadDataSourceResponse{State: encode(schema, state)}, nil
}

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// The types below follow the output of `tofu providers schema -json`.

type recordedSchema struct {
	Version int64
	Block   recordedBlock
}

type recordedBlock struct {
	Attributes map[string]recordedAttribute
	BlockTypes map[string]struct {
		Block       recordedBlock
		NestingMode string `json:"nesting_mode"`
		MinItems    int64  `json:"min_items"`
		MaxItems    int64  `json:"max_items"`
	} `json:"block_types"`
	Deprecated bool
}

type recordedAttribute struct {
	Type       json.RawMessage
	NestedType *struct {
		Attributes  map[string]recordedAttribute
		NestingMode string `json:"nesting_mode"`
	} `json:"nested_type"`
	Required, Optional, Computed, Sensitive, Deprecated bool
}

// Blocks and nested attributes number their nesting modes alike.
var nestingModes = map[string]int32{"single": 1, "list": 2, "set": 3, "map": 4}

// readSchema returns the provider's address and schema. With untyped, every structured argument accepts any value,
// so that a plan shows the keys that the HCL really holds; OpenTofu drops unknown ones when it converts to a type.
func readSchema(file string, untyped bool) (string, *tfprotov6.GetProviderSchemaResponse, error) {
	packed, err := os.ReadFile(file)
	if err != nil {
		return "", nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", nil, err
	}
	var recording struct {
		Providers map[string]struct {
			Provider    recordedSchema
			Resources   map[string]recordedSchema `json:"resource_schemas"`
			DataSources map[string]recordedSchema `json:"data_source_schemas"`
		} `json:"provider_schemas"`
	}
	if err := json.NewDecoder(reader).Decode(&recording); err != nil {
		return "", nil, err
	}
	convert := func(recorded map[string]recordedSchema) map[string]*tfprotov6.Schema {
		schemas := map[string]*tfprotov6.Schema{}
		for name, schema := range recorded {
			schemas[name] = &tfprotov6.Schema{Version: schema.Version, Block: toBlock(schema.Block, untyped)}
		}
		return schemas
	}
	for address, provider := range recording.Providers {
		return address, &tfprotov6.GetProviderSchemaResponse{
			Provider:          &tfprotov6.Schema{Block: toBlock(provider.Provider.Block, false)},
			ResourceSchemas:   convert(provider.Resources),
			DataSourceSchemas: convert(provider.DataSources),
			// Spares each later start of the provider from sending the schema again.
			ServerCapabilities: &tfprotov6.ServerCapabilities{GetProviderSchemaOptional: true},
		}, nil
	}
	return "", nil, fmt.Errorf("%s records no provider", file)
}

func toBlock(recorded recordedBlock, untyped bool) *tfprotov6.SchemaBlock {
	block := &tfprotov6.SchemaBlock{Attributes: toAttributes(recorded.Attributes, untyped), Deprecated: recorded.Deprecated}
	for name, nested := range recorded.BlockTypes {
		block.BlockTypes = append(block.BlockTypes, &tfprotov6.SchemaNestedBlock{
			TypeName: name,
			Block:    toBlock(nested.Block, false),
			Nesting:  tfprotov6.SchemaNestedBlockNestingMode(nestingModes[nested.NestingMode]),
			MinItems: nested.MinItems,
			MaxItems: nested.MaxItems,
		})
	}
	return block
}

func toAttributes(recorded map[string]recordedAttribute, untyped bool) []*tfprotov6.SchemaAttribute {
	var attributes []*tfprotov6.SchemaAttribute
	for name, from := range recorded {
		attribute := &tfprotov6.SchemaAttribute{
			Name:       name,
			Required:   from.Required,
			Optional:   from.Optional,
			Computed:   from.Computed,
			Sensitive:  from.Sensitive,
			Deprecated: from.Deprecated,
		}
		// A plain list of objects stays typed: it may be written as blocks, which refuse unknown keys themselves.
		structured := from.NestedType != nil || bytes.HasPrefix(from.Type, []byte(`["object"`))
		switch {
		case untyped && structured && (from.Required || from.Optional):
			attribute.Type = tftypes.DynamicPseudoType
		case from.NestedType != nil:
			attribute.NestedType = &tfprotov6.SchemaObject{
				Attributes: toAttributes(from.NestedType.Attributes, false),
				Nesting:    tfprotov6.SchemaObjectNestingMode(nestingModes[from.NestedType.NestingMode]),
			}
		default:
			attribute.Type = must(tftypes.ParseJSONType(from.Type))
		}
		attributes = append(attributes, attribute)
	}
	return attributes
}

// must ends the provider on a fault, which OpenTofu then reports with its stack.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

import { z } from "zod";
import { ENDPOINTS, type Endpoint } from "./endpoints";
import { problemSchema } from "./schemas";

function content(schema: z.core.$ZodType, io: "input" | "output", type = "application/json") {
  return { [type]: { schema: jsonSchemaOf(schema, io) } };
}

function jsonSchemaOf(schema: z.core.$ZodType, io: "input" | "output") {
  // Other languages' regular expressions do not all know Unicode properties.
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    io,
    override: ({ jsonSchema }) => void delete jsonSchema.pattern,
  });
  return rest;
}

function describe({ name, method, path, summary, scope, input, ownBody, output }: Endpoint) {
  const { body, ...others } = input.shape;
  const parameters = Object.entries(others).map(([field, schema]) => {
    const inPath = path.includes(`{${field}}`);
    return { name: field, in: inPath ? "path" : "query", required: inPath, schema: jsonSchemaOf(schema, "input") };
  });
  const idempotencyKey = { name: "Idempotency-Key", in: "header", schema: { type: "string", maxLength: 255 } };
  return {
    operationId: name,
    summary,
    security: [{ key: [scope] }],
    parameters: method === "PUT" ? [...parameters, idempotencyKey] : parameters,
    requestBody: body && { required: true, content: content(ownBody?.schema ?? body, "input") },
    responses: {
      200: { description: "Done", content: content(output, "output") },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

export function openApiDocument(address: string): object {
  const paths: Record<string, object> = {};
  for (const endpoint of ENDPOINTS)
    paths[endpoint.path] = { ...paths[endpoint.path], [endpoint.method.toLowerCase()]: describe(endpoint) };
  return {
    openapi: "3.1.0",
    info: { title: "Entitlement Assistant", version: "1" },
    servers: [{ url: `${address}/api/v1` }],
    paths,
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer" } },
      responses: {
        Problem: {
          description: "An RFC 9457 problem",
          content: content(problemSchema, "output", "application/problem+json"),
        },
      },
    },
  };
}

"""Runs the workflow `ship` with the official Python client, and prints what it saw as JSON."""
import asyncio
import json
import sys
from importlib.metadata import version

from mcp import ClientSession, types
from mcp.client import streamable_http

URL, MODE = sys.argv[1:]
HEADERS = {"Authorization": "Bearer alice"}
seen = {"forms": [], "progress": []}


async def on_form(_context, params):
    seen["forms"].append(params.message)
    return types.ElicitResult(action="accept", content={"choice": "ship", "text": "好"})


async def on_progress(_progress, _total, message):
    seen["progress"].append(message)


async def use(client):
    seen["tools"] = [tool.name for tool in (await client.list_tools()).tools]
    result = await client.call_tool("ship", {"area": "docs"}, progress_callback=on_progress)
    seen["result"] = result.model_dump(mode="json", by_alias=True)


async def main():
    http = streamable_http.create_mcp_http_client(headers=HEADERS)
    transport = streamable_http.streamable_http_client(URL, http_client=http)
    if version("mcp").startswith("1."):
        async with transport as (read, write, _):
            async with ClientSession(read, write, elicitation_callback=on_form) as session:
                seen["revision"] = (await session.initialize()).protocolVersion
                await use(session)
    else:
        from mcp import Client

        async with Client(transport, mode=MODE, elicitation_callback=on_form) as client:
            seen["revision"] = client.protocol_version
            await use(client)
    print(json.dumps(seen))


asyncio.run(main())

"""Says that the server is up, and that it is Lilyflip."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from lilyflip import kernel

router = APIRouter(tags=["health"])


class Health(BaseModel):
    app: Literal["lilyflip"]
    version: str
    kernel: str


@router.get("/health")
@router.head("/health", include_in_schema=False)
async def health(request: Request) -> Health:
    """The app's name, its version and the kernel in use."""
    return Health(app="lilyflip", version=request.app.version, kernel=kernel.NAME)
